// Readings that fit the grammar and still cannot be what the wish meant.
import { stateOf } from './compose/composition.ts';
import { isScenery } from './effects/scenery.ts';
import type { Statement } from './grammar/sentences.ts';
import { quoted, refuse } from './refusal.ts';
import type { Request } from './request.ts';
import type { Move, Rule } from './tree.ts';
import { sensesOf } from './words/lexicon.ts';
import { isThing, MANY_THINGS } from './words/multitudes.ts';
import { isSelective } from './write/move-filter.ts';

/** After the user's moves, "their accuracy" may be those moves' as well as the target's. */
function refuseTornOwner(statements: readonly Statement[]): void {
  for (const [index, { effect, words }] of statements.entries()) {
    const earlier = statements[index - 1]?.effect;
    const isAfterMoves =
      earlier?.kind === 'modifier' && earlier.moves && !earlier.moves.self && earlier.words.startsWith("the user's");
    if (isAfterMoves && /\btheir acc/i.test(words) && effect.words.startsWith("the target's accuracy"))
      refuse(`I could not tell whose accuracy ${quoted(words)} speaks of.`, words);
  }
}

/** In "rocket boots", the weapon only describes something else. */
function isOnlyNamedAfterWeapon({ effect, words }: Statement): boolean {
  if (effect.kind !== 'trait' || effect.hints?.move || Object.keys(effect.stats).length > 0) return false;
  const [noun, describer] = (words.toLowerCase().match(/[a-z]+/g) ?? []).reverse().map((word) => sensesOf(word));
  return Boolean(describer?.flavour?.attack && !(noun?.flavour?.attack ?? noun?.party ?? noun?.attack ?? noun?.hit));
}

function refuseUnaskedAttack(statements: readonly Statement[]): void {
  const doubtful = statements.find(isOnlyNamedAfterWeapon);
  const others = statements.filter((each) => each !== doubtful).map(({ effect }) => effect);
  const isForUser = others.every((effect) => effect.kind === 'action' && effect.on === 'user' && !effect.hints?.attack);
  if (doubtful && others.length > 0 && isForUser)
    refuse(`I could not tell whether ${quoted(doubtful.words)} is an attack.`, doubtful.words);
}

function refuseImpossible(rules: readonly Rule[]): void {
  const placings = new Set<string>();
  for (const { trigger, conditions, during, delay, effects } of rules) {
    const torn = conditions.find(
      ({ words, negated }) => negated && conditions.some((other) => other.words === words && !other.negated),
    );
    if (torn) refuse(`I could not tell what should happen if ${torn.words}, and what otherwise.`);
    for (const effect of effects) {
      if (effect.kind !== 'state') continue;
      if (/^when the user (faints|is knocked out)/.test(trigger?.words ?? '') && effect.holder === 'user')
        refuse('Once the user has fainted, nothing can hold for it. Say "when the user would faint".');
      const placing = JSON.stringify([effect.words, trigger?.words, conditions, during, delay]);
      if (placings.has(placing) && effect.stacks === undefined)
        refuse(`I could not tell what ${quoted(effect.name)} does.`, effect.name);
      placings.add(placing);
    }
  }
}

/** "Cure whatever ails him" may be about the player's own creature. */
function refuseKindToFoe(statements: readonly Statement[]): void {
  const kind = statements.find(
    ({ effect, words }) =>
      /^the target(?: restores| is cured|'s .* rises?)/.test(effect.words) && /\b(?:he|him|his|she|her)\b/i.test(words),
  );
  if (kind) refuse(`I could not tell whom ${quoted(kind.words)} is meant for. Say "me" or "the target".`, kind.words);
}

/** Rules whose parts would come in another order, or at other times, than the wish has in mind. */
function refuseTangled(rules: readonly Rule[]): void {
  const placingOf = (name: string | undefined): Rule | undefined =>
    rules.find((rule) => name !== undefined && stateOf(rule)?.name === name);
  const counter = rules.map(stateOf).find((state) => state?.stacks !== undefined);
  for (const { trigger, conditions, during, delay, chance, effects } of rules) {
    const [effect] = effects;
    if (!effect) continue;
    const isSpentAtOnce =
      counter &&
      !trigger &&
      conditions.length === 0 &&
      / loses the state /.test(effect.words) &&
      !placingOf(counter.name)?.trigger;
    // In "each turn one blade is consumed to deal damage", the damage is no part of the move.
    const isSpentFor =
      during &&
      trigger &&
      / loses \d+ stack/.test(effect.words) &&
      rules.some((other) => !other.during && !other.trigger && other.effects[0]?.kind === 'action');
    const awaitsNext = counter && effect.kind === 'modifier' && effect.moves?.next;
    const isAfterFainting = trigger?.hook === 'onFaint' && delay !== undefined;
    const isInflictedAgain =
      trigger?.hook === 'onTurnEnd' &&
      chance === undefined &&
      conditions.length === 0 &&
      effects.some(({ words }) => /^the target becomes (burned|.*poisoned)/.test(words));
    const strikesWhileCharging =
      placingOf(during)?.conditions.some(({ phase }) => phase === 'before') &&
      effect.words.startsWith("the user's") &&
      effect.kind === 'modifier' &&
      effect.moves;
    if (isSpentAtOnce || isSpentFor || awaitsNext || isAfterFainting || isInflictedAgain || strikesWhileCharging)
      refuse(`I could not tell when it should be that ${effect.words}.`);
  }
}

/** Scenery does nothing, so it cannot be one more thing on a list, or all that a condition is about. */
function refuseLoadedScenery(statements: readonly Statement[], text: string): void {
  const deeds = statements.filter(({ effect }) => !isScenery(effect));
  for (const [index, { effect, words, at, qualifiers }] of statements.entries()) {
    const isLost = qualifiers.some((each) => !deeds.some((deed) => deed.qualifiers.includes(each)));
    const earlier = statements[index - 1];
    // "Immune to burns and curses".
    const isListed =
      earlier &&
      earlier.effect.kind !== 'trait' &&
      effect.hints?.name !== undefined &&
      /\b(and|or|but|then|also|plus)\b|[&+]/i.test(text.slice(earlier.at + earlier.words.length, at));
    if (isScenery(effect) && (isListed || isLost)) refuse(`I did not understand ${quoted(words)}.`, words);
  }
}

/** In "it becomes Water-type in rain and its power doubles", the rain may be meant for both. */
function refuseTornCondition(statements: readonly Statement[]): void {
  const isLimited = ({ qualifiers }: Statement): boolean => qualifiers.length > 0;
  for (const [index, statement] of statements.entries()) {
    const earlier = statements[index - 1];
    const isMultiplied = /^this move (has|deals) [\d.]+x (power|damage)$/.test(statement.effect.words);
    if (
      isMultiplied &&
      !isLimited(statement) &&
      earlier?.sentence === statement.sentence &&
      earlier.qualifiers.some(({ condition }) => condition) &&
      earlier.effect.kind === 'modifier'
    )
      refuse(`I could not tell when ${quoted(statement.words)} should hold.`, statement.words);
  }
}

/** What is left once the rest has been passed over may be no wish at all. */
function refuseLeftovers(statements: readonly Statement[], isLenient: boolean | undefined): void {
  const [only, another] = statements.filter(({ effect }) => !isScenery(effect));
  if (!only || another || only.effect.kind !== 'action') return;
  const { effect, words, qualifiers, isPurpose } = only;
  if (isLenient && /^the user (loses|faints)/.test(effect.words))
    refuse(`I could not tell what ${quoted(words)} pays for.`, words);
  if (
    isLenient &&
    /^the user (becomes (?!\w+-type)|falls|flinches)/.test(effect.words) &&
    !/\b(me|myself|sleep|nap)\b/i.test(words)
  )
    refuse(`I could not tell whom ${quoted(words)} is meant for.`, words);
  const isStated = /^(?:i am|i'?m|it'?s|(?:it|me|the \w+) is|(?:you|they) are) /i.test(words);
  const isDoubtful = isLenient
    ? !effect.key?.startsWith('stage')
    : /^the user (becomes|falls)/.test(effect.words) && statements[0] !== only;
  if (isStated && isDoubtful && qualifiers.length === 0 && !isPurpose) refuse('That reads as a remark, not as a wish.');
}

const BARRIER = /\b(?:barrier|shield|screen|wall|veil|dome|bubble|force ?field)\b/i;
const SAYS_FOREVER = /\b(?:immun\w+|always|permanent\w*|forever|(?:is|am) protected)\b/i;

/** A barrier that stops moves, or a guard against half of all attacks, is raised for a while. So it is a move. */
function refuseEndlessBarrier(rules: readonly Rule[], { kind, text }: Request): void {
  if (kind || SAYS_FOREVER.test(text)) return;
  for (const { during, chance, once, effects } of rules) {
    for (const effect of effects) {
      if (effect.kind !== 'modifier' || !effect.blocks || (during ?? chance ?? once)) continue;
      const isBroad = effect.markTag === 'guard' && effect.blocks.categories?.some((each) => each !== 'Status');
      if (isBroad || BARRIER.test(text)) refuse(`I could not tell for how long ${effect.words}.`);
    }
  }
}

/** In "a shield that makes me immune to Fire", the shield is no second guard against everything. */
function refuseWidenedBarrier(statements: readonly Statement[]): void {
  for (const [index, { effect, words, sentence }] of statements.entries()) {
    const earlier = statements[index - 1];
    const wide = earlier?.sentence === sentence && earlier.effect.kind === 'modifier' && earlier.effect.blocks;
    if (wide && !isSelective(wide) && effect.kind === 'modifier' && effect.blocks && isSelective(effect.blocks))
      refuse(`I could not tell whether the guard stops more than ${quoted(words)} says.`, words);
  }
}

/** Many things that are thrown hit many times, so their number cannot be passed over as colour. */
export function refuseLostVolley({ power, strikes }: Move, { text, stats }: Request): void {
  const [words, things = ''] = new RegExp(MANY_THINGS, 'i').exec(text) ?? [];
  if (words && power && !strikes && !stats && isThing(things))
    refuse(`I could not tell how often ${quoted(words)} should hit.`, words);
}

export function refuseMisreadings(statements: readonly Statement[], rules: readonly Rule[], request: Request): void {
  refuseEndlessBarrier(rules, request);
  refuseWidenedBarrier(statements);
  if (!request.scripted) refuseLeftovers(statements, request.isLenient);
  refuseLoadedScenery(statements, request.text);
  refuseTornCondition(statements);
  refuseTornOwner(statements);
  refuseKindToFoe(statements);
  refuseTangled(rules);
  // Printed stats say whether the move is an attack.
  if (!request.stats) refuseUnaskedAttack(statements);
  refuseImpossible(rules);
}
