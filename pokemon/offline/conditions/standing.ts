// Conditions on how the fighters and the field stand now.
import { STAGES, STATS, type Stage, type Stat } from '../../../battle/vocabulary.ts';
import { quote } from '../../../engine/kit.ts';
import { counterIn, latestState } from '../effects/counters.ts';
import type { Reading } from '../grammar/clause.ts';
import type { Comparison, Condition, Side } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { COMPARED, joined, literals, NAME, named, OTHER, OWNER, SELF, STAT_NAMES } from '../write/phrasing.ts';
import {
  about,
  ailing,
  hpLevel,
  inLaterState,
  inState,
  not,
  readHpLevel,
  SUCCESS,
  typed,
  underSkies,
} from './common.ts';

const isStat = (stage: Stage | 'unclear' | undefined): stage is Stat => STATS.includes(stage as Stat);

const hasBegun = (item: Item): boolean => /^(become|get|got|fall)/.test(item.text);

function compared(side: Side, stat: Stat, comparison: Comparison, other: Side, otherStat: Stat): Condition {
  return {
    words: `${OWNER[side]} ${STAT_NAMES[stat]} is ${COMPARED[comparison]} ${OWNER[other]} ${STAT_NAMES[otherStat]}`,
    code: () => `${SELF[side]}.stat('${stat}') ${comparison} ${SELF[other]}.stat('${otherStat}')`,
  };
}

export const STANDING: readonly Reading<Condition>[] = [
  (c) => {
    const list = c.value('ailments', (_list, item) => !hasBegun(item) && !/flinches|burns|poisons/.test(item.text));
    if (!(list ?? c.take('status')) || c.find('be', hasBegun) || c.mentions('make', 'deal')) return undefined;
    const who = c.value('who', ({ possessive }) => !possessive);
    // "double damage if poisoned" could be either fighter.
    const { subject, previous } = c.context;
    if (!who?.side && !subject && (c.isMove || (previous?.kind === 'modifier' && previous.moves))) return undefined;
    c.take('affect');
    c.word('under', 'suffering');
    const side = about(c, who ?? {});
    return side && (!list || list.either || list.members.length === 1) && ailing(side, list?.members);
  },
  readHpLevel,
  (c) => {
    const skies = c.value('skies');
    c.take('active');
    if (!skies && c.take('anyTerrain'))
      return { words: 'any terrain is active', code: () => 'this.field.terrain !== undefined' };
    if (!skies) return c.take('anyWeather') && not(underSkies(['clear'], c.context));
    c.take('current');
    c.any('anyWeather', 'anyTerrain');
    c.word('it', 'its', 'used', 'under');
    return underSkies(skies.members, c.context);
  },
  (c) => {
    const types = c.value('types', (_types, { prep }) => !prep || prep === 'of');
    const who = types && c.value('who');
    const isPure = c.word('purely');
    const side = who && about(c, who);
    if (!side || !isPure) return side && typed(side, types.members);
    return {
      words: `${NAME[side]} is purely ${types.members.join('-type and ')}-type`,
      code: () => `${SELF[side]}.types.join() === '${types.members.join()}'`,
    };
  },
  (c) => {
    const verb = c.any('grounded', 'airborne');
    const side = verb && about(c);
    const grounded = side && { words: `${NAME[side]} is grounded`, code: () => `${SELF[side]}.grounded` };
    return grounded && (verb.senses.grounded ? grounded : not(grounded));
  },
  (c) => {
    const thing =
      c.value('thing') ?? (c.find('moveName') && { name: c.value('moveName') ?? '', hints: {}, proper: false });
    if (!thing) return undefined;
    const owner = c.value('who');
    c.take('active');
    c.word('under', 'affected');
    c.take('state');
    const holder = owner?.side === 'both' ? undefined : owner?.side;
    return inState(thing.name, c.context, holder) ?? inLaterState(thing, c.context, holder);
  },
  (c) => {
    const tag = c.take('decoy') ? 'decoy' : undefined;
    const side = tag && about(c);
    return side && { words: `${NAME[side]} has a substitute`, code: () => `${SELF[side]}.hasMark('decoy')` };
  },
  (c) => {
    const first = c.take('statList');
    const comparison = c.value('comparison') ?? (c.take('less') ? '<' : c.take('more') ? '>' : undefined);
    const owner = c.ownerOf(first);
    const second = c.take('statList');
    const [stat, otherStat = stat] = [first, second].map((item) =>
      item?.senses.statList?.members.length === 1 ? item.senses.statList.members[0] : undefined,
    );
    const side = about(c, owner ?? {});
    const other = c.value('who')?.side;
    if (!comparison || !side || !isStat(stat) || !isStat(otherStat) || other === 'both' || !(other ?? second))
      return undefined;
    return compared(side, stat, comparison, other ?? side, otherStat);
  },
  (c) => {
    const comparative =
      c.value('comparative', (each, { text }) => each.startsWith('speed') && text.endsWith('er')) ??
      (c.word('outspeed', 'outspeeds') && 'speed 1');
    const side = comparative && about(c);
    if (c.take('than') || c.mentions('unknown')) c.value('who');
    return side && compared(side, 'speed', comparative === 'speed 1' ? '>' : '<', OTHER[side], 'speed');
  },
  (c) => {
    const noun = c.any('boosts', 'drops');
    const side = noun && about(c);
    if (!side) return undefined;
    const [words, sign] = noun.senses.boosts ? ['boosts', '>'] : ['stat drops', '<'];
    return {
      words: `${NAME[side]} has ${words}`,
      code: () => `(${literals(STAGES.slice(0, -1))} as const).some((stage) => ${SELF[side]}.stageOf(stage) ${sign} 0)`,
    };
  },
  (c) => {
    const { previous, before } = c.context;
    const paid = [previous, before].flatMap((effect) =>
      effect?.kind === 'action' && effect.cost ? [effect.cost] : [],
    )[0];
    const cost = c.take('wouldFaint') && about(c) === 'user' ? paid : undefined;
    return cost && hpLevel('user', '<=', cost);
  },
  (c) => {
    const list = c.take('maxed') && c.take('statList');
    c.take('stats');
    const stages = list?.senses.statList?.members.filter((stage) => stage !== 'unclear');
    const side = stages && about(c);
    return (
      side && {
        words: `${OWNER[side]} ${joined(
          stages.map((stage) => STAT_NAMES[stage]),
          'and',
        )} ${stages.length > 1 ? 'are' : 'is'} maxed`,
        code: () => stages.map((stage) => `${SELF[side]}.stageOf('${stage}') === 6`).join(' && '),
      }
    );
  },
  (c) => {
    const [first, second] = [c.value('who'), c.value('who')];
    const comparison =
      c.take('hp') && (c.value('comparison') ?? (c.take('than') && (c.take('less') ? '<' : c.take('more') && '>')));
    c.takeAll('current');
    c.take('hp');
    const side = first?.side;
    if (!comparison || !side || side === 'both' || second?.side !== OTHER[side]) return undefined;
    return {
      words: `${OWNER[side]} HP is ${COMPARED[comparison]} ${OWNER[OTHER[side]]} HP`,
      code: () => `${SELF[side]}.hp ${comparison} ${SELF[OTHER[side]]}.hp`,
    };
  },
  (c) => {
    const count = c.value('number', ({ unit }) => unit === 'plain')?.value;
    const state = counterIn(c) ?? (c.mentions('reach') ? latestState(c.context) : undefined);
    if (!state || count === undefined) return undefined;
    const comparison = c.value('comparison') ?? '>=';
    c.take('reach');
    c.value('who', ({ side, pronoun }) => side === state.holder || pronoun === 'it');
    return {
      counts: state.name,
      words: `${NAME[state.holder]} has ${COMPARED[comparison]} ${count} stacks of ${named(state.name)}`,
      code: () => `${SELF[state.holder]}.stacksOf(${quote(state.name)}) ${comparison} ${count}`,
    };
  },
  (c) => {
    const who = c.value('who', ({ types, ailments }) => types ?? ailments);
    return who && (who.types ? typed('foe', who.types) : ailing('foe', who.ailments));
  },
  (c) => c.take('active', ({ text }) => text !== 'up') && about(c) === 'user' && c.mentions('who') && SUCCESS,
];
