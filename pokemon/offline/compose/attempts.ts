// "When I attack" is every attack, hit or miss, but for the effects that only a hit can have.
import type { Effect, Rule } from '../tree.ts';

function needsLanding(effect: Effect, { trigger, conditions }: Rule, rules: readonly Rule[]): boolean {
  if (effect.kind === 'modifier' || /damage (dealt|taken)/.test(effect.words)) return true;
  if (conditions.some(({ words }) => words.startsWith('the move is'))) return true;
  // A counter is read where it is gained.
  if (conditions.some(({ counts }) => counts)) return false;
  const isAimed = effect.kind === 'state' ? effect.holder === 'foe' : effect.kind === 'action' && effect.on === 'foe';
  // A state that waits for the next move would be spent by the move that places it.
  const awaitsNext =
    effect.kind === 'state' &&
    rules.some(
      ({ during, effects }) =>
        during === effect.name && effects.some((each) => each.kind === 'modifier' && each.moves?.next),
    );
  return trigger?.hook === 'onHit' && (isAimed || awaitsNext);
}

export function withAttempts(rules: readonly Rule[]): Rule[] {
  return rules.flatMap((rule) => {
    const trigger = rule.trigger?.attempt;
    if (!trigger) return [rule];
    const landed = rule.effects.filter((effect) => needsLanding(effect, rule, rules));
    const tried = rule.effects.filter((effect) => !landed.includes(effect));
    if (landed.length === 0) return [{ ...rule, trigger }];
    // Effects that share one roll or one use must stay together.
    if (tried.length === 0 || (rule.chance ?? rule.once)) return [rule];
    return [
      { ...rule, effects: landed },
      { ...rule, trigger, effects: tried },
    ];
  });
}
