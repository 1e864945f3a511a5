// When each kind of effect happens or holds, filling in what the wish left open so that the wording can show it.
import type { HookName } from '../../../battle/hooks.ts';
import { not, REGARDLESS, SUCCESS } from '../conditions/common.ts';
import { SINGLE_USE } from '../effects/move-shape.ts';
import { isScenery } from '../effects/scenery.ts';
import type { Statement } from '../grammar/sentences.ts';
import { BEFORE_ANY_MOVE, EACH_HIT, ENTRY, hitting, struck, TURN_END } from '../grammar/triggers.ts';
import { NotUnderstood, quoted, refuse } from '../refusal.ts';
import type { Duration, Modifier, Trigger } from '../tree.ts';
import { moverOf } from '../write/hooks.ts';
import { isSelective } from '../write/move-filter.ts';
import { type Composition, type Draft, placing, push, stateOf } from './composition.ts';
import { enclose, FOREVER, inside, joinsOpenState } from './lasting.ts';

const USUAL_DURATION: Duration = { turns: 5 };

/** These are asked many times a turn, so a chance or a "once" inside them would mean nothing. */
const ASKED_OFTEN: readonly HookName[] = ['getStat', 'isAirborne', 'allowsMove', 'ignoresFoeStage', 'bypassesMark'];

const USUAL_TRIGGERS = {
  struck: struck({}),
  touched: struck({ tags: ['contact'] }),
  hitting: hitting({}),
  beforeMove: BEFORE_ANY_MOVE,
  turnEnd: TURN_END,
};

/** Whether the event and the modifier are about one move, as in "when hit by a Fire move, takes half damage". */
export function meetsSameMove(trigger: Trigger, { changes, moves }: Modifier): boolean {
  const mover = trigger.moves && moverOf(trigger.hook, trigger.holder ?? 'user');
  return (
    mover !== undefined &&
    !moves?.next &&
    changes.every((change) => moverOf((change.perMove ?? change).hook, change.holder) === mover)
  );
}

export function addTrait(talent: Composition, rule: Draft, { words }: Statement, periodic: Trigger | undefined): void {
  const { trigger, conditions, chance, duration, delay, once, sentence } = rule;
  const [effect] = rule.effects;
  const isOnlyFlavour = effect !== undefined && isScenery(effect);
  if (talent.kind === 'ability' && !isOnlyFlavour) {
    throw new NotUnderstood(`${quoted(words)} describes a move, not an ability.`, words, -1);
  }
  if (!isOnlyFlavour && (trigger ?? periodic ?? conditions[0] ?? chance ?? duration ?? delay) !== undefined) {
    refuse(`I cannot make ${quoted(words)} depend on anything.`, words);
  }
  talent.rules.push({ conditions: [], effects: rule.effects, sentence });
  if (once && !isOnlyFlavour) push(talent, { conditions: [], effects: [SINGLE_USE], sentence });
}

export function addModifier(
  talent: Composition,
  rule: Draft,
  effect: Modifier,
  statement: Statement,
  periodic: Trigger | undefined,
): void {
  const { words } = statement;
  if (rule.delay !== undefined || (periodic && !rule.chance))
    refuse(`I cannot make ${quoted(words)} happen at a set time.`, words);
  if (rule.trigger?.hook === 'onDamaged' && !rule.trigger.standing && !rule.duration) rule.trigger = struck({});
  const attacker = rule.trigger?.moves && !isSelective(rule.trigger.moves) && moverOf(rule.trigger.hook, 'user');
  if (effect.whenAttacking && attacker && !rule.duration)
    [rule.effects, rule.trigger] = [[effect.whenAttacking(attacker)], undefined];
  if (rule.trigger?.standing && !rule.duration && !effect.moves?.next && (!effect.usualDuration || effect.needsLimit)) {
    [rule.conditions, rule.trigger] = [
      [rule.trigger.standing, ...rule.conditions].filter(({ trivial }) => !trivial),
      undefined,
    ];
  }
  if (effect.moves?.self) {
    if (rule.duration ?? rule.trigger) refuse(`${quoted(words)} is about this move alone, so it cannot last.`, words);
    const isPlain =
      effect.stats && rule.conditions.length === 0 && rule.chance === undefined && !rule.once && !rule.during;
    push(
      talent,
      isPlain
        ? {
            ...rule,
            effects: [{ kind: 'trait', words: effect.words, stats: effect.stats ?? {}, hints: effect.hints }],
          }
        : rule,
    );
    return;
  }
  const isEndless = !(rule.chance ?? rule.during ?? rule.trigger ?? rule.duration ?? rule.once ?? effect.moves?.next);
  if (talent.kind === 'ability' && isEndless && effect.endless) {
    addModifier(talent, { ...rule, effects: [effect.endless] }, effect.endless, statement, periodic);
    return;
  }
  const isUnlimited = rule.conditions.length === 0 && isEndless;
  if (talent.kind === 'ability' && isUnlimited) [rule.once, rule.chance] = [effect.needsLimit, effect.usualChance];
  const isAskedOften = effect.changes.some(({ hook }) => ASKED_OFTEN.includes(hook));
  const isStanding = !rule.trigger || meetsSameMove(rule.trigger, effect);
  const endsByItself = rule.duration ?? effect.moves?.next;
  // In "a wall that halves damage for 5 turns", it is the wall that lasts.
  if (talent.open?.sentence === rule.sentence && !effect.usualDuration) talent.open.duration ??= rule.duration;
  if (
    isAskedOften &&
    talent.kind === 'ability' &&
    isStanding &&
    !endsByItself &&
    (rule.once || rule.chance !== undefined)
  ) {
    refuse(`I could not tell when ${quoted(words)} should begin.`, words);
  }
  // In "a wall that blocks attacks", the wall is the guard.
  const isWall =
    effect.markTag === 'guard' && talent.open?.sentence === rule.sentence && talent.rules.at(-1) === talent.open;
  // In "Tangled for 2 turns, which prevents …", it is that state that lasts.
  const isPartOfState =
    talent.open?.sentence === rule.sentence &&
    talent.open.duration !== undefined &&
    effect.changes[0]?.holder === 'foe' &&
    stateOf(talent.open)?.holder === 'foe';
  if (isWall && talent.open)
    talent.open.duration ??= rule.duration ?? (effect.moves?.next ? FOREVER : effect.usualDuration);
  if (rule.during && isStanding && !rule.duration) push(talent, rule);
  else if (joinsOpenState(talent, rule) && isStanding && (isWall || isPartOfState || !effect.usualDuration))
    push(talent, { ...rule, ...inside(talent, statement), during: stateOf(talent.open)?.name });
  else if (talent.kind === 'ability' && isStanding && !endsByItself && !(effect.usualDuration && rule.trigger))
    push(talent, rule);
  else {
    const duration =
      rule.duration ??
      (effect.moves?.next ? FOREVER : (effect.usualDuration ?? (talent.kind === 'move' ? USUAL_DURATION : FOREVER)));
    const inner = talent.kind === 'move' && isStanding ? rule.trigger : undefined;
    enclose(
      talent,
      { ...rule, duration, trigger: inner ? undefined : rule.trigger },
      statement,
      effect.changes[0]?.holder ?? 'user',
      inner,
    );
  }
}

export function addAction(talent: Composition, rule: Draft, statement: Statement, periodic: Trigger | undefined): void {
  const { effect, words } = statement;
  let repeating = periodic;
  const isMove = talent.kind === 'move';
  // "At the end of the turn" is every turn, unless something has just happened.
  if (rule.delay === 0 && (isMove ? (rule.duration ?? rule.during ?? talent.open) : !rule.trigger))
    [repeating, rule.delay] = [TURN_END, undefined];
  if (rule.delay !== undefined && rule.trigger) repeating = undefined;
  if (isMove && rule.trigger?.hook === 'onEntry')
    refuse(`A move cannot act on entry, as ${quoted(words)} would.`, words);
  // In "after dealing damage" and "each hit", a move speaks of its own hits.
  const opening = statement.qualifiers[0]?.trigger;
  if (
    isMove &&
    opening?.hook === 'onHit' &&
    !isSelective(opening.moves ?? {}) &&
    !periodic &&
    effect.kind === 'action' &&
    effect.lasting &&
    rule.duration
  )
    rule.trigger = undefined;
  const { hook, moves } = rule.trigger ?? {};
  const isOwnUse =
    isMove &&
    moves &&
    !isSelective(moves) &&
    !repeating &&
    !rule.duration &&
    !rule.during &&
    (moves.self || !talent.open);
  // An attack's price is paid on a miss too.
  const isPrice = isOwnUse
    ? hook === 'onAfterMove' || rule.trigger?.attempt
    : !hook &&
      !repeating &&
      !rule.during &&
      /\b(cost|pay)/i.test(words) &&
      talent.rules.some(({ effects }) => effects[0]?.hints?.attack);
  const isUnphased = !statement.qualifiers.some(
    ({ condition }) => condition?.phase ?? condition?.trivial ?? condition?.onFailure,
  );
  if (isMove && isPrice && isUnphased && effect.kind === 'action' && effect.cost)
    rule.conditions = [...rule.conditions, REGARDLESS];
  if (isOwnUse && (hook === 'onHit' || hook === 'onAfterMove' || hook === 'onMiss')) {
    const outcome = hook === 'onMiss' ? [not(SUCCESS)] : [];
    const isPerHit =
      hook === 'onHit' && talent.rules.some(({ effects: [first] }) => first?.kind === 'trait' && first.stats.strikes);
    push(talent, { ...rule, trigger: isPerHit ? EACH_HIT : undefined, conditions: [...rule.conditions, ...outcome] });
    return;
  }
  // Only a hit can make the target flinch.
  if (hook === 'onAfterMove' && moves && effect.words === 'the target flinches') rule.trigger = hitting(moves);
  const inner = repeating ?? (isMove ? rule.trigger : undefined);

  // In an ability's "each turn, summons rain for 3 turns", it is the rain that lasts.
  const isTimed = rule.duration && !(effect.kind === 'action' && effect.lasting && statement.qualifiers[0]?.trigger);
  if (
    inner &&
    !rule.during &&
    effect.kind === 'action' &&
    (isMove || rule.trigger || isTimed || joinsOpenState(talent, rule))
  ) {
    if (repeating && isMove && rule.trigger) refuse(`I found more than one trigger for ${quoted(words)}.`, words);
    if (
      talent.open &&
      (isMove || talent.open.sentence === rule.sentence) &&
      (joinsOpenState(talent, rule) || talent.open.duration === undefined)
    ) {
      talent.open.duration ??= rule.duration;
      push(talent, {
        ...rule,
        ...inside(talent, statement),
        trigger: inner,
        duration: undefined,
        during: stateOf(talent.open)?.name,
      });
    } else {
      const holder = repeating && effect.on === 'foe' ? 'foe' : 'user';
      enclose(
        talent,
        { ...rule, trigger: isMove ? undefined : rule.trigger, duration: rule.duration ?? FOREVER },
        statement,
        holder,
        inner,
      );
    }
    return;
  }
  if (rule.trigger && repeating) refuse(`I found more than one trigger for ${quoted(words)}.`, words);
  rule.trigger ??= repeating;
  if (!rule.trigger && (!isMove || rule.during)) findTrigger(talent, rule, statement);
  if (isMove && rule.trigger && !rule.during) refuse(`I cannot make a move wait for ${quoted(words)}.`, words);
  if (effect.kind === 'action' && rule.duration) {
    const { duration } = rule;
    const timed = effect.lasting?.(duration);
    if (!timed && duration.next && duration.turns === 1) rule.delay = 1;
    else if (!timed && (duration.turns !== Infinity || effect.endsByItself))
      refuse(`I cannot make ${quoted(words)} last for a time.`, words);
    [rule.effects, rule.duration] = [[timed ?? effect], undefined];
  }
  push(talent, rule);
  if (effect.kind === 'state') talent.open = rule;
}

function findTrigger(talent: Composition, rule: Draft, { effect, words }: Statement): void {
  const earlier = talent.rules.findLast(({ effects }) => effects[0]?.kind !== 'trait');
  const blocked = earlier?.effects.flatMap((each) => (each.kind === 'modifier' && each.blocks ? [each.blocks] : []))[0];
  const event = rule.conditions.find((each) => each.event && !each.negated);
  const counted = rule.conditions.find(({ counts }) => counts)?.counts;
  const gaining = counted === undefined ? undefined : placing(talent, counted)?.trigger;
  if (gaining) rule.trigger = gaining;
  else if (event)
    [rule.trigger, rule.conditions] = [event.event, rule.conditions.filter((each) => each !== event || each.recurs)];
  else if (effect.kind === 'action' && effect.usualTrigger) rule.trigger = USUAL_TRIGGERS[effect.usualTrigger];
  else if (effect.kind === 'action' && effect.ongoing && rule.conditions.length > 0)
    [rule.trigger, rule.effects] = [TURN_END, [effect.ongoing]];
  else if (blocked) rule.trigger = struck(blocked);
  else if (earlier?.sentence === rule.sentence && earlier.trigger && earlier.effects[0]?.kind === 'action')
    rule.trigger = earlier.trigger;
  else if (
    talent.isKindGiven &&
    rule.conditions.length === 0 &&
    (effect.kind === 'state' || (effect.kind === 'action' && effect.suitsEntry))
  )
    rule.trigger = ENTRY;
  else refuse(`I could not tell when ${quoted(words)} should happen.`, words);
}
