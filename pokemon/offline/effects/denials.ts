// What a move is said not to do. A denial adds nothing, and refuses a wish that also asks for what it denies.
import type { Clause, Reading } from '../grammar/clause.ts';
import type { Effect } from '../tree.ts';
import { AILING, STAT_NAMES } from '../write/phrasing.ts';
import { stagesIn } from './stages.ts';

function denied(c: Clause): string | undefined {
  const ailments = c.value('ailments')?.members;
  if (ailments) return `the target .*(${ailments.map((each) => (each === 'flinch' ? each : AILING[each])).join('|')})`;
  if (c.take('recoil') ?? (c.take('hurt') && c.word('me') && c.take('back'))) return 'recoil|the user loses';
  if (c.any('heal', 'drain')) return 'restores|drains';
  const stages = c.take('lower') && (stagesIn(c.take('statList')) ?? (c.take('stats') && []));
  if (stages) {
    c.value('who', ({ possessive }) => possessive);
    return `(${stages.map((stage) => STAT_NAMES[stage]).join('|')}).* falls?`;
  }
  return c.take('secondary') && 'the target|the user';
}

export const DENIALS: readonly Reading<Effect>[] = [
  (c) => {
    const latest = c.context.previous ?? c.context.before;
    const denial = c.any('not', 'without') ?? (c.mentions('ailments') && c.take('nobody'));
    if (!denial || !c.isMove || !latest || c.context.lasting || c.context.trigger) return undefined;
    // In "against targets that are not burned", it is no denial.
    if (c.find('ailments', ({ text }) => /(ed|en|nt|asleep)$/.test(text))) return undefined;
    if (c.word('damage', 'dmg')) return c.agent() && { kind: 'trait', words: '', stats: { category: 'Status' } };
    // After anything but an attack, "no burns" may ask for an immunity.
    const what =
      (latest.kind === 'trait' || latest.hints?.attack) &&
      !c.mentions('be') &&
      !(c.mentions('lower') && c.items[0]?.senses.who) &&
      denied(c);
    if (!what) return undefined;
    c.agent();
    if (c.mentions('ailments')) c.value('who', ({ side }, item) => side === 'foe' && item !== c.items[0]);
    c.word('stuff', 'anything');
    return { kind: 'trait', words: '', stats: {}, hints: { attack: latest.hints?.attack }, denies: new RegExp(what) };
  },
];
