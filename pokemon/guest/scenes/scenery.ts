// The battles in which the lab compares two roles.
import { Battle } from '../../../battle/battle.ts';
import type { Contender, KnownMove } from '../../../battle/contender.ts';
import type { Luck as BattleLuck } from '../../../battle/luck.ts';
import type { PokemonBase } from '../../../battle/views/pokemon-base.ts';
import type { Constants, Luck, Moment, Scene, Scenery } from '../../../engine/guest/index.ts';
import type { RoleContender } from '../contender.ts';
import type { Choices } from '../drive.ts';
import { opponentOf } from '../opponents.ts';
import { castOf } from './cast.ts';
import { Draw } from './draw.ts';
import { Ledger } from './ledger.ts';
import { noteCloseRace, type Outlook, observe } from './observe.ts';
import { type Plan, plansFor, simplerPlans } from './plan.ts';
import { IDLE } from './stock-moves.ts';

const SCENES = 1200;
/** Sixteenths, tenths and thirds of it are whole. */
const EVEN_HP = 240;
/** Role code decides how often it strikes and in what order, so its accuracy rolls count as its own. */
const OWN_PURPOSES = ['chance', 'secondary', 'pick', 'accuracy'];
const AFTERMATH_HOOKS = ['onKnockOut', 'onFaint'];

type View = Omit<Outlook, 'choices'> & { readonly lastHpCounts: boolean };

/** The hook for it, or a bound such as `Math.min(damage, hp - 1)`. */
function sparesLastHp({ numbers, words }: Constants): boolean {
  const bounded = numbers.includes(1) && words.includes('hp') && (words.includes('min') || words.includes('max'));
  return bounded || words.includes('survivesLethal');
}

function contendersOf(plan: Plan, role: Contender): [Contender, Contender] {
  const lent = new Set(plan.turns.flatMap(({ own }) => (typeof own === 'number' ? [] : [own])));
  const foeMoves = new Set([...plan.turns.map(({ foes }) => foes), IDLE]);
  const sized = (contender: Contender): Contender => {
    const { stats } = contender;
    return plan.evenHp
      ? { ...contender, stats: { ...stats, hp: EVEN_HP * Math.round(stats.hp / EVEN_HP) } }
      : contender;
  };
  return [
    sized({ ...role, moves: [...role.moves, ...lent] }),
    sized(opponentOf(plan.breed, plan.foeTypes, plan.foeBase, [...foeMoves])),
  ];
}

function choose(allowed: readonly KnownMove[], wanted: KnownMove | undefined): KnownMove {
  return wanted && allowed.includes(wanted) ? wanted : (allowed[0] as KnownMove);
}

function* play(plan: Plan, role: Contender, luck: Luck, view: View): Generator<Moment> {
  const ledger = new Ledger(view.lastHpCounts);
  const watched: BattleLuck = {
    roll(purpose, seat, odds): number {
      if (purpose === 'damage') ledger.damageRolled = true;
      return luck.roll(purpose, seat, odds);
    },
  };
  const battle = new Battle(...contendersOf(plan, role), watched, ledger).start();
  for (const { act } of battle.result ? [] : plan.setup) act(battle.sides[1].role as PokemonBase);
  for (;;) {
    const choices: Choices | undefined = battle.result ? undefined : [battle.choices(0), battle.choices(1)];
    yield observe(battle, ledger, { choices, moveNames: view.moveNames, aftermath: view.aftermath });
    const turn = plan.turns[battle.turn];
    if (!choices || !turn) return;
    const wanted = typeof turn.own === 'number' ? role.moves[turn.own] : turn.own;
    noteCloseRace(battle, ledger);
    battle.playTurn(choose(choices[0], wanted), choose(choices[1], turn.foes));
  }
}

function describe(plan: Plan, reference: Contender, step: number): string {
  const [role, foe] = contendersOf(plan, reference);
  const stats = Object.entries(foe.stats).map(([stat, value]) => `${stat} ${value}`);
  const turns = plan.turns.slice(0, step).map(({ own, foes }, index) => {
    const chosen = typeof own === 'number' ? role.moves[own]?.move.name : `${own.move.name}, which it is lent`;
    return `Turn ${index + 1}: the role chooses ${chosen}; the foe chooses ${foes.move.name}.`;
  });
  return [
    `The role, with ${role.stats.hp} HP, meets a foe of type ${foe.types.join('/')} with ${foe.keeper.talent} (${stats.join(', ')}).`,
    ...(plan.setup.length > 0 ? [`First the foe ${plan.setup.map(({ text }) => text).join(', then ')}.`] : []),
    ...turns,
    step === 0 ? 'They differ before turn 1.' : `They differ after turn ${step}.`,
  ].join(' ');
}

export const scenery: Scenery<RoleContender> = {
  scenes: SCENES,
  isOwnRoll: (purpose, side) => side === 0 && OWN_PURPOSES.includes(purpose),
  stage(reference, candidate, clues) {
    const cast = castOf(reference, candidate, clues);
    const view: View = {
      moveNames: reference.moves.map(({ move }) => move.name),
      lastHpCounts:
        [clues.reference, clues.candidate].some(sparesLastHp) || clues.earlier.words.includes('survivesLethal'),
      aftermath: AFTERMATH_HOOKS.some((hook) => clues.reference.words.includes(hook)),
    };
    const sceneOf = (plan: Plan): Scene => ({
      play: (role, luck) => play(plan, cast.roles[role], luck, view),
      describe: (step) => describe(plan, reference, step),
      simpler: (step) => [...simplerPlans(plan, step)].map(sceneOf),
      rounder: () => sceneOf({ ...plan, evenHp: true }),
    });
    const plans = plansFor(cast, clues);
    return (luck) => sceneOf(plans(new Draw(luck)));
  },
};
