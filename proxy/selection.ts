import type { SelectionRequest } from '../engine/proxy.ts';
import { talentKey, talentsOf } from '../engine/role.ts';
import { readReply } from './read-reply.ts';

export const MAX_ENTRIES = 8;

type Offer = Pick<SelectionRequest, 'skeleton' | 'role'>;

/** Where a name ends and what is said about it begins. */
const END_OF_NAME = /[(:：]|\s[-–—]\s|\s\/[/*]/;

/**
 * Reads the names that a model chose from a skeleton, in its order and the skeleton's spelling. They are looked for
 * anywhere in the reply, so a list, a JSON array and a sentence all work, and invented names are left out.
 */
export async function readSelection(reply: string, offer: Offer): Promise<string[]> {
  const passages = await readReply(
    reply,
    (all) => all,
    () => [],
  );
  let answer = talentKey(passages.map(({ text }) => text).join(' | '));
  const found: { name: string; position: number }[] = [];

  // Longer names claim their text first, so that "Ember Bite" does not also choose "Ember".
  for (const name of namesIn(offer).sort((first, second) => second.length - first.length)) {
    const pattern = wholeName(name);
    const position = answer.search(pattern);
    if (position >= 0) found.push({ name, position });
    answer = answer.replace(pattern, (match) => '|'.repeat(match.length));
  }
  return found
    .sort((first, second) => first.position - second.position)
    .slice(0, MAX_ENTRIES)
    .map(({ name }) => name);
}

/** A talent's name can itself hold a colon or a bracket, so the role is asked for those. */
function namesIn({ skeleton, role }: Offer): string[] {
  const talents = talentsOf(role).map(({ name }) => name);
  const lineStarts = skeleton.split('\n').map((line) => (line.split(END_OF_NAME)[0] ?? '').trim());
  return [...talents, ...lineStarts].filter((name) => name && skeleton.includes(name));
}

/** Only Latin letters and digits make a boundary: some scripts put no spaces between words. */
function wholeName(name: string): RegExp {
  const literal = talentKey(name).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return new RegExp(`(?<![a-z0-9])${literal}(?![a-z0-9])`, 'g');
}
