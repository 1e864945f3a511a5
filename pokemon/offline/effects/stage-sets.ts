// A fighter's stages all at once: reset, copied, swapped, stolen or inverted.
import { STAGES, type Stage } from '../../../battle/vocabulary.ts';
import { type Clause, type Reading, sideOf } from '../grammar/clause.ts';
import type { Effect } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { block, lines } from '../write/layout.ts';
import { literals, OWNER, SELF, sidesOf } from '../write/phrasing.ts';
import { forSide, times } from './reading.ts';
import { stagesIn, statNames } from './stages.ts';

const BATTLE_STAGES = STAGES.filter((stage) => stage !== 'critical');

const forEach = (stages: readonly Stage[], body: string): string =>
  `for (const stage of ${literals(stages)} as const) ${body.includes('\n') ? block(body) : body}`;

const stageNoun = (c: Clause): Item | undefined => c.any('stats', 'boosts', 'drops', 'statList');

const onlyKind = ({ senses }: Item, code: string): string =>
  senses.boosts ? `Math.max(0, ${code})` : senses.drops ? `Math.min(0, ${code})` : code;

const nounWords = (noun: Item): string =>
  noun.senses.boosts
    ? 'boosts'
    : noun.senses.drops
      ? 'stat drops'
      : noun.senses.statList
        ? `${statNames(stagesIn(noun) ?? [])} stat stages`
        : 'stat stages';

export const STAGE_SETS: readonly Reading<Effect>[] = [
  (c) => {
    const noun = (c.take('remove') ?? (c.mentions('drops', 'boosts') && c.take('cure'))) && stageNoun(c);
    if (!noun) return undefined;
    c.take('all');
    c.value('number', ({ value }, { prep }) => value === 0 && prep === 'to');
    const owner = c.ownerOf(noun) ?? c.value('who', (_who, { prep }) => prep === 'from');
    c.agent();
    const side = sideOf(owner, noun.senses.boosts ? 'foe' : noun.senses.drops ? 'user' : (owner?.side ?? 'both'));
    const kept = (self: string): string =>
      noun.senses.boosts
        ? `Math.min(0, ${self}.stageOf(stage))`
        : noun.senses.drops
          ? `Math.max(0, ${self}.stageOf(stage))`
          : '0';
    return {
      kind: 'action',
      on: side,
      words: `${OWNER[side]} ${nounWords(noun)} are reset`,
      code: () =>
        forEach(
          stagesIn(noun) ?? BATTLE_STAGES,
          lines(...sidesOf(side).map((each) => `${SELF[each]}.setStage(stage, ${kept(SELF[each])});`)),
        ),
      hints: { name: 'Clean Slate' },
    };
  },
  (c) => {
    const verb = c.any('copy', 'swap') ?? c.take('drain', ({ text }) => text.startsWith('st'));
    const noun = verb && stageNoun(c);
    if (!verb || !noun || (noun.senses.statList && !/stage|change/.test(noun.text))) return undefined;
    c.take('all');
    c.take('current');
    const owner = c.ownerOf(noun);
    c.agent();
    if (verb.senses.swap) c.value('who', (_who, { prep }) => prep === 'with');
    else if (sideOf(owner, 'foe') !== 'foe') return undefined;
    const theirs = onlyKind(noun, 'this.foe.stageOf(stage)');
    const [word, body] = verb.senses.swap
      ? [
          'swaps',
          lines(
            'const theirs = this.foe.stageOf(stage);',
            'this.foe.setStage(stage, this.stageOf(stage));',
            'this.setStage(stage, theirs);',
          ),
        ]
      : verb.senses.copy
        ? [
            'copies',
            noun.senses.boosts
              ? 'if (this.foe.stageOf(stage) > 0) this.setStage(stage, Math.max(this.stageOf(stage), this.foe.stageOf(stage)));'
              : `this.setStage(stage, ${theirs});`,
          ]
        : [
            'steals',
            lines(
              'const gained = Math.max(0, this.foe.stageOf(stage));',
              'this.foe.setStage(stage, this.foe.stageOf(stage) - gained);',
              'this.boost(stage, gained);',
            ),
          ];
    if (noun.senses.drops || (verb.senses.swap && noun.senses.boosts)) return undefined;
    return {
      kind: 'action',
      on: 'foe',
      words: verb.senses.swap
        ? `the user swaps ${nounWords(noun)} with the target`
        : `the user ${word} the target's ${nounWords(noun)}`,
      code: () => forEach(stagesIn(noun) ?? BATTLE_STAGES, body),
      hints: { name: 'Mirror' },
    };
  },
  (c) => {
    const verb = c.take('invert') ?? c.take('factor', ({ senses }) => senses.factor === 2);
    const noun = verb && c.take('stats', ({ text }) => /stage|change/.test(text));
    if (!verb || !noun) return undefined;
    c.take('all');
    c.word('each of');
    const owner = c.ownerOf(noun);
    c.agent();
    const side = sideOf(owner, c.isMove ? 'foe' : 'user');
    const done = verb.senses.invert ? 'inverted' : 'doubled';
    const factor = verb.senses.invert ? -1 : 2;
    if (!c.isMove && side === 'foe' && !c.context.trigger && /stages$/.test(noun.text)) return undefined;
    if (!c.isMove && !c.context.trigger)
      return forSide(side, `${OWNER[side]} stat changes are ${done}`, 'getStageChange', times(factor));
    return (
      side !== 'both' && {
        kind: 'action',
        on: side,
        words: `${OWNER[side]} stat stages are ${done}`,
        code: () => forEach(BATTLE_STAGES, `${SELF[side]}.setStage(stage, ${factor} * ${SELF[side]}.stageOf(stage));`),
      }
    );
  },
];
