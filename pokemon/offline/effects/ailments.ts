// Giving, curing and passing on ailments.
import type { Ailment, TypeName } from '../../../battle/vocabulary.ts';
import { type Clause, type Reading, sideOf } from '../grammar/clause.ts';
import type { Action, Effect, Hints, Side } from '../tree.ts';
import type { Item, List } from '../words/item.ts';
import { lines } from '../write/layout.ts';
import { AILING, joined, literals, NAME, OWNER, SELF, sidesOf } from '../write/phrasing.ts';
import { receiver, undergoer } from './reading.ts';

const hint = (type: TypeName, name: string): Hints => ({ type, name });
const HINTS: Record<Ailment, Hints> = {
  burn: hint('Fire', 'Scorch'),
  poison: hint('Poison', 'Venom'),
  toxic: hint('Poison', 'Blight'),
  paralysis: hint('Electric', 'Numb'),
  sleep: hint('Psychic', 'Slumber'),
  freeze: hint('Ice', 'Deep Freeze'),
  confusion: hint('Psychic', 'Daze'),
  flinch: { name: 'Startle', attack: true },
};

function infliction(side: Side | 'both', list: List<Ailment>, turns?: number): Action {
  const [members, either] = [[...new Set(list.members)], list.either];
  const [first = 'burn'] = members;
  const chosen = either
    ? [`this.pick(${literals(members)})`]
    : members.map((each) => `'${each}'${turns ? `, ${turns}` : ''}`);
  const words =
    members.join() === 'flinch'
      ? 'flinches'
      : members.join() === 'sleep'
        ? 'falls asleep'
        : `becomes ${joined(
            members.map((each) => AILING[each]),
            either ? 'or' : 'and',
          )}`;
  return {
    kind: 'action',
    on: side,
    rider: side === 'foe',
    words: `${NAME[side]} ${words}${turns ? ` for ${turns} turns` : ''}`,
    code: () => lines(...sidesOf(side).flatMap((each) => chosen.map((status) => `${SELF[each]}.inflict(${status});`))),
    lasting: (duration) => {
      const canLast =
        members.length === 1 &&
        (first === 'sleep' || first === 'confusion') &&
        !duration.most &&
        duration.turns !== Infinity;
      return canLast && !(duration.next && duration.turns === 1)
        ? infliction(side, { members, either }, duration.turns)
        : undefined;
    },
    endsByItself: members.some(
      (each) => each === 'sleep' || each === 'confusion' || each === 'freeze' || each === 'flinch',
    ),
    hints: HINTS[first],
  };
}

/** "I burn" is done to the foe, but "I flinch", "I am burned" and "burn me" to the user. */
function sufferer(c: Clause, verb: Item): Side | 'both' | undefined {
  const object = c.object(verb);
  if (object) return c.agent() && (object.pronoun === 'it' ? 'foe' : sideOf(object, 'foe'));
  const isCaused = c.items.some(({ senses, start }) => (senses.make || senses.deal) && start < verb.start);
  const isUndergone =
    !isCaused &&
    (c.isPassive(verb) || /^(fall|go|doz|asleep|sleeps|flinches)/.test(verb.text)) &&
    !(verb.text === 'flinches' && c.context.previous?.hints?.attack && !c.mentions('who'));
  // With no one named before it, an "it" that falls asleep is the target.
  if (isUndergone && c.isMove && c.value('who', ({ pronoun, side }) => pronoun === 'it' && !side)) return 'foe';
  // With no subject at all, "is asleep" is what is left of a condition.
  if (isUndergone)
    return (c.find('who') ??
      c.context.subject ??
      c.context.trigger ??
      (c.context.chancy || undefined) ??
      /^(fall|go|get)/.test(c.items[0]?.text ?? ''))
      ? undergoer(c, verb)
      : undefined;
  // A bare "sleep" may as well be the user's own nap.
  if (verb.text === 'sleep' && !isCaused && !c.context.chancy && !c.context.isAimed) return undefined;
  c.agent();
  const named = c.subject(verb);
  return named?.pronoun === 'it' ? 'foe' : sideOf(named, 'foe');
}

function curing(side: Side | 'both', ailments: readonly Ailment[] | undefined): Action {
  return {
    kind: 'action',
    on: side,
    key: `cure ${side}`,
    words: `${NAME[side]} is cured of ${
      ailments
        ? joined(
            ailments.map((each) => (each === 'toxic' ? 'bad poison' : each)),
            'and',
          )
        : 'status conditions'
    }`,
    code: () =>
      lines(
        ...sidesOf(side).flatMap((each) =>
          (ailments ?? ['']).map((ailment) => `${SELF[each]}.cure(${ailment && `'${ailment}'`});`),
        ),
      ),
    hints: { name: 'Cleanse' },
  };
}

export const AILMENTS: readonly Reading<Effect>[] = [
  (c) => {
    const verb = c.take('ailments');
    const list = verb?.senses.ailments;
    if (!verb || !list) return undefined;
    c.take('affect');
    // With nothing to choose among, "randomly" is a chance.
    if (list.either) c.take('random');
    c.take('always');
    // "A freeze ray", "a sleep spell".
    const next = c.items[c.items.indexOf(verb) + 1];
    const carrier =
      c.isMove && !next?.prep
        ? (c.take('thing', (item) => item === next && !item.senses.thing?.proper) ??
          c.take('move', (item) => item === next) ??
          c.take('attack', (item) => item === next))
        : undefined;
    if (carrier) {
      const { name, hints } = carrier.senses.thing ?? {};
      // "A freezing wind" is only cold.
      if (/^(freez|burn|scorch|sear)ing$/.test(verb.text) && name && !c.context.chancy)
        return {
          kind: 'trait',
          words: '',
          stats: {},
          hints: { ...hints, type: HINTS[list.members[0] ?? 'burn'].type, name },
        };
      const action = list.members.length === 1 && infliction('foe', list);
      return (
        action && {
          ...action,
          hints: {
            ...action.hints,
            ...hints,
            attack: hints?.attack ?? carrier.senses.attack,
            name: name ? `${action.hints?.name} ${name}` : action.hints?.name,
          },
        }
      );
    }
    const side = sufferer(c, verb);
    // "I am confused" is a remark.
    if (c.context.alone && side === 'user' && c.isPassive(verb) && !c.mentions('make')) return undefined;
    const exclusive = list.members.filter((each) => each !== 'confusion' && each !== 'flinch');
    return side && (list.either || exclusive.length < 2) && infliction(side, list);
  },
  (c) => {
    const noun = c.take('random') && c.take('status');
    const side = noun && sufferer(c, noun);
    return side && infliction(side, { members: ['burn', 'poison', 'paralysis', 'sleep', 'freeze'], either: true });
  },
  (c) => {
    const verb = c.any('cure', 'remove', 'heal');
    const noun = verb && c.any('status', 'ailments');
    if (verb?.senses.cure && !noun) return c.mentions('who') && curing(receiver(c, verb, 'user'), undefined);
    // In "sleep to heal", sleep is the means.
    if (!verb || !noun || (verb.prep === 'to' && noun.start < verb.start)) return undefined;
    // In "poison heals me", it is the ailment that acts.
    if (noun.start < verb.start && verb.senses.heal && !c.isPassive(verb)) return undefined;
    c.take('all');
    const owner = c.ownerOf(noun);
    const from = c.value('who', (_who, { prep }) => prep === 'from');
    const side =
      owner && c.items[0]?.senses.who !== owner
        ? c.agent() && sideOf(owner, 'user')
        : (from?.side ?? owner?.side ?? receiver(c, verb, 'user'));
    return curing(side, c.take('etcetera') ? undefined : noun.senses.ailments?.members);
  },
  (c) => {
    const verb = c.take('thaw') ?? c.word('wake up', 'wakes up');
    return verb && curing(receiver(c, verb, 'user'), [verb.senses.thaw ? 'freeze' : 'sleep']);
  },
  (c) => {
    const noun = (c.take('transfer') ?? c.take('make', ({ text }) => text.startsWith('giv'))) && c.take('status');
    const owner = c.ownerOf(noun);
    const to = c.value('who', ({ side }) => side === 'foe');
    c.agent();
    if (!noun || !to || !owner || sideOf(owner, 'user') !== 'user') return undefined;
    return {
      kind: 'action',
      on: 'foe',
      words: `the user transfers ${OWNER.user} status condition to the target`,
      code: () => 'if (this.status && this.foe.inflict(this.status)) this.cure();',
    };
  },
  (c) => {
    const noun = c.take('sameStatus');
    if (!noun || sideOf(c.value('who'), 'foe') !== 'foe') return undefined;
    return {
      kind: 'action',
      on: 'foe',
      words: 'the target gets the same status condition',
      code: (scope) => `this.foe.inflict(${scope.status});`,
    };
  },
  (c) => {
    const cloud =
      c.context.alone &&
      c.isMove &&
      c.value('thing', ({ hints, proper }) => hints.type === 'Poison' && !hints.attack && !proper);
    c.any('create', 'unleash');
    return (
      cloud && {
        ...infliction('foe', { members: ['poison'], either: false }),
        hints: { ...cloud.hints, name: cloud.name },
      }
    );
  },
];
