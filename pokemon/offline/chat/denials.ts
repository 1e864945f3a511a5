// What a wish rules out is left out of its reading, and then checked against what was read.
import { effectsOf } from '../compose/index.ts';
import { quoted, refuse } from '../refusal.ts';
import type { Talent } from '../tree.ts';
import type { Item } from '../words/item.ts';
import { bearsRule, has } from '../words/mechanics.ts';
import { AILING, SKY_NAMES, STAT_NAMES } from '../write/phrasing.ts';
import { wordingOf } from '../write/wording.ts';

/** How an effect text would show that it has what the term names. */
export function signOf({ senses, text }: Item): string | undefined {
  const [stat] = (senses.stat ?? senses.comparative)?.split(' ') ?? [];
  if (senses.ailment) return senses.ailment === 'flinch' ? 'flinch' : AILING[senses.ailment];
  if (senses.sky) return SKY_NAMES[senses.sky];
  if (senses.type) return `${senses.type}[,-]`;
  if (senses.category) return `, ${senses.category},`;
  if (stat && !senses.attack) return STAT_NAMES[stat as 'speed'];
  if (senses.heal ?? senses.drain) return 'restores|drains';
  if (senses.guard) return 'protected';
  if (senses.critical) return 'critical';
  if (senses.priority) return 'priority';
  if (senses.charge) return 'charges';
  if (senses.skip ?? text === 'rest') return 'cannot act';
  if (senses.recoil ?? senses.hurt) return senses.damage ? ', power|loses' : 'recoil|the user loses';
  return senses.drops && 'falls? by';
}

export function refuseDenied(talent: Talent, denied: readonly Item[]): void {
  if (denied.length === 0) return;
  const wording = wordingOf(talent);
  const signs = denied.flatMap((term) => signOf(term) ?? []);
  const isLoose = (term: Item): boolean =>
    bearsRule(term) &&
    !signOf(term) &&
    !has(term, 'party', 'owner', 'or', 'move', 'attack', 'lower', 'raise', 'back', 'moment', 'flavour');
  // "Not me" and "not them" rule out the fighter itself.
  const party = denied.find((term) => has(term, 'party', 'owner'))?.senses;
  const side = /^(me|user)$/.test(party?.party ?? party?.owner ?? '') ? 'user' : 'foe';
  const first = effectsOf(talent.rules).find((effect) => effect.kind === 'action');
  const isKept =
    signs.length > 0
      ? signs.some((sign) => new RegExp(sign, 'i').test(wording))
      : !party || first?.on !== (side === 'user' ? 'foe' : 'user');
  if (isKept || denied.some(isLoose))
    refuse(`I could not tell what ${quoted(denied.map(({ text }) => text).join(' '))} rules out.`);
}
