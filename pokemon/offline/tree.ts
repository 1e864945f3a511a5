// What a wish was understood as. Every leaf carries its wording and its code, so that the two cannot drift apart.
import type { HookName } from '../../battle/hooks.ts';
import type { Category, TypeName } from '../../battle/vocabulary.ts';
import type { Amount } from './words/item.ts';

export type Side = 'user' | 'foe';
export type TalentKind = 'move' | 'ability';

/** What code can name where it stands. Asking for something that is not there refuses the wish. */
export interface Scope {
  /** The talent's name. */
  readonly name: string;
  readonly hook: HookName | 'move';
  /** Whose move `move` is. */
  readonly mover: Side | undefined;
  readonly move: string;
  readonly hit: string;
  /** The HP that the hit of this attacker took. */
  damageOf(attacker: Side): string;
  /** The same place, speaking of another move. */
  about(move: string, hook: HookName | 'move'): Scope;
  readonly status: string;
  readonly effectiveness: string;
  /** Tests whether what the talent started is still going on. */
  readonly inEffect: string;
}

export type Code = (scope: Scope) => string;

export interface MoveFilter {
  readonly owner?: Side | 'both';
  /** Whom the moves are aimed at. */
  readonly target?: Side;
  /** The talent's own move. */
  readonly self?: boolean;
  /** Only the next so many. */
  readonly next?: number;
  /** "a move", as opposed to "moves". */
  readonly single?: boolean;
  readonly attacks?: boolean;
  readonly types?: readonly TypeName[];
  /** Before a talent changed it. */
  readonly formerTypes?: readonly TypeName[];
  readonly exceptTypes?: readonly TypeName[];
  readonly categories?: readonly Category[];
  readonly tags?: readonly string[];
  readonly exceptTags?: readonly string[];
  readonly names?: readonly string[];
  readonly exceptNames?: readonly string[];
  readonly trait?: 'superEffective' | 'resisted' | 'priority' | 'multiHit' | 'sameType' | 'critical';
  readonly power?: { readonly comparison: Comparison; readonly value: number };
}

export type Comparison = '<' | '<=' | '>' | '>=' | '===';

export interface Duration {
  /** `Infinity` is the rest of the battle. */
  readonly turns: number;
  /** Makes `turns` the start of a random range. */
  readonly most?: number;
  /** The turn in progress does not count. */
  readonly next?: boolean;
  /** It ends early, when the user next moves. */
  readonly untilMove?: boolean;
}

export interface Condition {
  /** As they stand after "if". */
  readonly words: string;
  readonly code: Code;
  readonly negated?: boolean;
  /** Its words stand without "if". */
  readonly bare?: boolean;
  /** It holds while this state lasts. The empty name is "the state just spoken of". */
  readonly state?: string;
  /** It counts the stacks of this state, so it comes true when one is gained. */
  readonly counts?: string;
  /** Its event comes round whether or not it holds, so it must still be tested then. */
  readonly recurs?: boolean;
  /** It says nothing here, as "if this move is successful". */
  readonly trivial?: boolean;
  /** It holds only when the move did not land. */
  readonly onFailure?: boolean;
  /** It moves its rule to another phase of the move: "while charging", "hit or miss". */
  readonly phase?: Action['phase'];
  /** What it means beside an action that has no trigger: the moment that it comes true. */
  readonly event?: Trigger;
}

export interface Trigger {
  /** A whole phrase: "at the end of each turn". */
  readonly words: string;
  readonly hook: HookName;
  /** Whose hook it is. Default: the user's. */
  readonly holder?: Side;
  readonly test?: Code;
  readonly moves?: MoveFilter;
  /** The wish spoke of attacking, not of hitting, so what needs no hit happens at this event, hit or miss. */
  readonly attempt?: Trigger;
  /** What it means beside a standing effect: "when its HP falls below half, its Attack is doubled". */
  readonly standing?: Condition;
}

interface Leaf {
  /** A clause that parses back to the same leaf. */
  readonly words: string;
  /** Leaves with one key do the same thing by different amounts, so a later one can stand in for an earlier. */
  readonly key?: string;
}

/** Something that happens. */
export interface Action extends Leaf {
  readonly kind: 'action';
  /** Statements, one a line. */
  readonly code: Code;
  /** Whom it acts on. A move that acts on the foe must land first. */
  readonly on?: Side | 'both';
  /** In a move: before the strike, or whether or not it lands. Default: once it has landed. */
  readonly phase?: 'before' | 'always';
  /** It counts as an added effect of an attack, even when it is certain. */
  readonly rider?: boolean;
  /** For an attack that has no power, the damage of its strike. */
  readonly fixedDamage?: Code;
  /** The same action, lasting for a time. */
  readonly lasting?: (duration: Duration) => Action | undefined;
  /** It cannot be had "forever". */
  readonly endsByItself?: boolean;
  /** What must hold for it to happen at all: to be healed by Water moves, the user must be immune to them. */
  readonly along?: Modifier;
  /** In an ability that gives it no trigger, it happens on entry. */
  readonly suitsEntry?: boolean;
  /** What it does each turn, in an ability that gives it a condition and no trigger: "heal in the sun". */
  readonly ongoing?: Action;
  /** The trigger that its words imply. */
  readonly usualTrigger?: 'struck' | 'touched' | 'hitting' | 'beforeMove' | 'turnEnd';
  /** The HP that it takes from the user. */
  readonly cost?: Amount;
  /** What it means in an ability that gives it a condition and no trigger: "faster in rain". */
  readonly standing?: Modifier;
  readonly hints?: Hints;
}

/** One hook's new result. */
export interface Change {
  readonly hook: HookName;
  readonly holder: Side;
  readonly tests?: readonly (Code | undefined)[];
  readonly value: (soFar: string, scope: Scope) => string;
  /** The same change in a hook that knows the move, for when a rule depends on it. */
  readonly perMove?: Change;
}

/** Something that holds. */
export interface Modifier extends Leaf {
  readonly kind: 'modifier';
  readonly changes: readonly Change[];
  readonly moves?: MoveFilter;
  /** The incoming moves that it stops. */
  readonly blocks?: MoveFilter;
  /** How long it holds when a move or a trigger starts it and the wish does not say. */
  readonly usualDuration?: Duration;
  readonly markTag?: string;
  /** Unlimited, it would end every contest, so an ability that does not limit it has it once. */
  readonly needsLimit?: boolean;
  /** What it means in an ability where nothing ends it: a barrier then only lessens damage. */
  readonly endless?: Modifier;
  /** Its chance in an ability that does not limit it in any way. */
  readonly usualChance?: number;
  /** For a hook that is asked on both sides of a strike: the same, only when this fighter attacks. */
  readonly whenAttacking?: (attacker: Side) => Modifier;
  /** What it comes to as a plain stat of the talent's move, when nothing limits it. */
  readonly stats?: MoveStats;
  readonly hints?: Hints;
}

/** Puts a named state on a fighter. Rules that hold during it become its hooks. */
export interface State extends Leaf {
  readonly kind: 'state';
  readonly name: string;
  readonly holder: Side;
  readonly stacks?: number;
  readonly mostStacks?: number;
  readonly markTag?: string;
  /** It is worth having with no rule of its own, as a counter is. */
  readonly standsAlone?: boolean;
  readonly usualDuration?: Duration;
  readonly hints?: Hints;
}

export interface MoveStats {
  readonly type?: TypeName;
  readonly category?: Category;
  readonly power?: number;
  readonly accuracy?: number;
  readonly priority?: number;
  readonly critical?: number;
  readonly strikes?: number | readonly [number, number];
  readonly tags?: readonly string[];
}

/** What to fill in where the wish is silent. */
export interface Hints extends MoveStats {
  readonly name?: string;
  readonly attack?: boolean;
  /** Its code divides by the move's power, so that must be above 0. */
  readonly needsPower?: boolean;
  /** The wish calls it a move. */
  readonly move?: boolean;
  /** The only category of which its words can be true. */
  readonly requiredCategory?: Category;
  /** Tags that its code relies on, whatever the printed stats say. */
  readonly requiredTags?: readonly string[];
}

/** Says what kind of move the talent is. */
export interface Trait extends Leaf {
  readonly kind: 'trait';
  readonly stats: MoveStats;
  readonly hints?: Hints;
  /** The wording of what the move must not do: "no recoil". */
  readonly denies?: RegExp;
}

export type Effect = Action | Modifier | State | Trait;

export interface Rule {
  readonly trigger?: Trigger;
  readonly conditions: readonly Condition[];
  readonly chance?: number;
  readonly duration?: Duration;
  readonly once?: boolean;
  /** The effects come at the end of the turn that is this many from now. */
  readonly delay?: number;
  /** The state of this talent during which the rule holds. */
  readonly during?: string;
  readonly effects: readonly Effect[];
}

export interface Move extends MoveStats {
  readonly type: TypeName;
  readonly category: Category;
  readonly accuracy: number;
}

export interface Talent {
  readonly name: string;
  /** Absent for an ability. */
  readonly move?: Move;
  readonly rules: readonly Rule[];
  readonly replaces?: string;
  readonly isOfficial?: boolean;
}
