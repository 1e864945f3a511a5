// A counter's limit, and spending all of it.
import { quote } from '../../../engine/kit.ts';
import { inState } from '../conditions/common.ts';
import type { Clause, Context, Reading } from '../grammar/clause.ts';
import type { Effect, Side } from '../tree.ts';
import { NAME, named, SELF } from '../write/phrasing.ts';

type Known = { readonly name: string; readonly holder: Side };

export const latestState = ({ states, latest }: Context): Known | undefined =>
  latest === undefined ? undefined : states.get(latest.toLowerCase());

/** The state that a clause names, or means by "counter" or "stack". */
export function counterIn(c: Clause, preps?: RegExp): Known | undefined {
  const isPlaced = (prep: string | undefined): boolean => !preps || preps.test(prep ?? '');
  const noun = c.take('state');
  const thing = c.value('thing', (_thing, { prep }) => isPlaced(prep) || (noun !== undefined && isPlaced(noun.prep)));
  if (!thing) return noun && isPlaced(noun.prep) ? latestState(c.context) : undefined;
  return c.context.states.get(inState(thing.name, c.context)?.state?.toLowerCase() ?? '');
}

export const COUNTERS: readonly Reading<Effect>[] = [
  (c) => {
    const verb = c.take('remove') ?? c.take('lose', ({ text }) => /^(spen|expend|los)/.test(text));
    const state = verb && (counterIn(c) ?? (c.word('them') || c.mentions('all') ? latestState(c.context) : undefined));
    if (!state) return undefined;
    c.take('all');
    c.value('number', ({ value }, { prep }) => value === 0 && prep === 'to');
    c.takeAll('who', ({ senses }) => senses.who?.pronoun === 'it' || senses.who?.side === state.holder);
    return {
      kind: 'action',
      words: `${NAME[state.holder]} loses the state ${named(state.name)}`,
      code: () => `${SELF[state.holder]}.unmark(${quote(state.name)});`,
    };
  },
];
