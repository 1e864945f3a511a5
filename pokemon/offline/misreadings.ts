// Readings that fit the grammar and still cannot be what the wish meant.
import type { Statement } from './grammar/sentences.ts';
import { quoted, refuse } from './refusal.ts';
import type { Rule } from './tree.ts';
import { sensesOf } from './words/lexicon.ts';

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

export function refuseMisreadings(statements: readonly Statement[], rules: readonly Rule[], isPrinted: boolean): void {
  refuseTornOwner(statements);
  // Printed stats say whether the move is an attack.
  if (!isPrinted) refuseUnaskedAttack(statements);
  refuseImpossible(rules);
}
