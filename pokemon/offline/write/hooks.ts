// The signatures of the hooks that generated code overrides, and what code inside each can name.
import type { HookName } from '../../../battle/hooks.ts';
import { quote } from '../../../engine/kit.ts';
import { refuse } from '../refusal.ts';
import type { Rule, Scope, Side, Talent } from '../tree.ts';
import { OTHER, SELF } from './phrasing.ts';

export interface Signature {
  readonly parameters: readonly string[];
  /** The name and type of its result. An event has none. */
  readonly result?: readonly [name: string, type: string];
  /** Whose move it is asked about: its holder's own, or one coming in. */
  readonly move?: 'own' | 'incoming';
}

const MOVE = 'move: Move';
const HIT = 'hit: Hit';
const own = (result: string, type = 'number', ...parameters: string[]): Signature => ({
  parameters: parameters.length > 0 ? parameters : [MOVE],
  result: [result, type],
  move: 'own',
});
const incoming = (...given: Parameters<typeof own>): Signature => ({ ...own(...given), move: 'incoming' });
const plain = (result: string, type: string, ...parameters: string[]): Signature => ({
  parameters,
  result: [result, type],
});

export const SIGNATURES: Record<HookName, Signature> = {
  getMoveType: own('type', 'TypeName'),
  getPriority: own('priority'),
  getAccuracy: own('accuracy'),
  getPower: own('power'),
  getStrikeCount: own('count'),
  getCriticalStage: own('stage'),
  getAttack: own('attack'),
  getTargetDefense: own('defense'),
  getEffectiveness: own('effectiveness', 'number', MOVE, 'type: TypeName'),
  getCriticalFactor: own('factor'),
  getSameTypeFactor: own('factor'),
  getWeatherFactor: own('factor'),
  getBurnFactor: own('factor'),
  getDamageDealt: own('damage', 'number', HIT),
  getSecondaryFactor: own('factor'),
  ignoresFoeStage: own('ignored', 'boolean', 'stage: Stage', MOVE),
  ignoresFoeTalents: own('ignored', 'boolean'),
  ignoresStatusImmunity: plain('ignored', 'boolean', 'status: Ailment'),
  bypassesMark: own('bypassed', 'boolean', MOVE, 'mark: Mark'),
  getStat: plain('value', 'number', 'stat: Stat'),
  getTypes: plain('types', 'readonly TypeName[]'),
  isAirborne: plain('airborne', 'boolean'),
  canAct: own('able', 'boolean'),
  allowsMove: own('allowed', 'boolean'),
  getHealing: plain('healing', 'number', 'amount: number', 'cause: HealCause'),
  getIndirectDamage: plain('damage', 'number', 'amount: number', 'cause: DamageCause'),
  blocksMove: incoming('blocked', 'boolean'),
  getEvasion: incoming('evasion'),
  getIncomingEffectiveness: incoming('factor', 'number', MOVE, 'effectiveness: number'),
  getDamageTaken: incoming('damage', 'number', HIT),
  getStageChange: plain('delta', 'number', 'change: StageChange'),
  acceptsCritical: incoming('accepted', 'boolean'),
  acceptsSecondary: incoming('accepted', 'boolean'),
  acceptsStatus: plain('accepted', 'boolean', 'status: Ailment', 'byFoe: boolean'),
  acceptsMark: plain('accepted', 'boolean', 'mark: Mark', 'byFoe: boolean'),
  survivesLethal: plain('survives', 'boolean', 'cause: DamageCause'),
  onEntry: { parameters: [] },
  onTurnStart: { parameters: [] },
  onBeforeMove: { parameters: [MOVE], move: 'own' },
  onHit: { parameters: [HIT], move: 'own' },
  onMiss: { parameters: [MOVE], move: 'own' },
  onAfterMove: { parameters: [MOVE], move: 'own' },
  onFoeBeforeMove: { parameters: [MOVE], move: 'incoming' },
  onFoeAfterMove: { parameters: [MOVE], move: 'incoming' },
  onBlock: { parameters: [MOVE], move: 'incoming' },
  onStruck: { parameters: [HIT], move: 'incoming' },
  onDamaged: { parameters: ['amount: number', 'cause: DamageCause'] },
  onHealed: { parameters: ['amount: number', 'cause: HealCause'] },
  onStageChanged: { parameters: ['change: StageChange'] },
  onStatusGained: { parameters: ['status: Ailment', 'byFoe: boolean'] },
  onTypesChanged: { parameters: [] },
  onFieldChanged: { parameters: [] },
  onMarkEnded: { parameters: ['mark: Mark'] },
  onKnockOut: { parameters: [] },
  onFaint: { parameters: ['cause: DamageCause'] },
  onSurvive: { parameters: ['cause: DamageCause'] },
  onTurnEnd: { parameters: [] },
};

export const parameterNames = (hook: HookName): string[] =>
  SIGNATURES[hook].parameters.map((each) => each.split(':')[0] ?? '');

export function moverOf(hook: HookName, holder: Side): Side | undefined {
  const { move } = SIGNATURES[hook];
  return move && (move === 'own' ? holder : OTHER[holder]);
}

/** The mark that waits out a rule's delay. */
export function pendingMark({ name }: Talent, { effects }: Rule): { name: string; holder: Side } {
  return {
    name: `${name.slice(0, 60)} (pending)`,
    holder: effects.some((effect) => effect.kind === 'action' && effect.on === 'foe') ? 'foe' : 'user',
  };
}

function inEffect(talent: Talent): string {
  for (const rule of talent.rules) {
    const mark =
      rule.delay === undefined ? rule.effects.find((effect) => effect.kind === 'state') : pendingMark(talent, rule);
    if (mark) return `${SELF[mark.holder]}.hasMark(${quote(mark.name)})`;
    if (rule.effects.some(({ key }) => key === 'stage user critical hit ratio')) return "this.stageOf('critical') > 0";
  }
  return missing('a lasting effect');
}

const missing = (what: string): never => refuse(`The wish speaks of ${what} at a moment when there is none.`);

/** `move` is the body of the talent's own move, where `strike` is its result. */
export function scopeOf(talent: Talent, hook: HookName | 'move', holder: Side, otherMove?: string): Scope {
  const names = hook === 'move' ? [] : parameterNames(hook);
  const hit = hook === 'move' ? 'strike' : names.find((each) => each === 'hit');
  const mover = hook === 'move' ? 'user' : moverOf(hook, holder);
  return {
    name: talent.name,
    get inEffect(): string {
      return inEffect(talent);
    },
    hook,
    mover,
    get hit(): string {
      return (otherMove === undefined ? hit : undefined) ?? missing('a hit');
    },
    get move(): string {
      return otherMove ?? (hit ? `${hit}.move` : (names.find((each) => each === 'move') ?? missing('a move')));
    },
    get effectiveness(): string {
      return names.find((each) => each === 'effectiveness') ?? `${this.hit}.effectiveness`;
    },
    get status(): string {
      return hook === 'onStatusGained' ? 'status' : missing('a status just received');
    },
    damageOf(attacker: Side): string {
      if (hit && attacker === mover) return `${hit}.damage`;
      if (attacker === 'user') return missing('damage dealt');
      return hook === 'onDamaged' ? 'amount' : '(this.history.hitThisTurn?.damage ?? 0)';
    },
    about: (move, otherHook) => scopeOf(talent, otherHook, holder, move),
  };
}
