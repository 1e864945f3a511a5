import { Lexer } from 'fountain-js';
import { badDialogue, type RawTurn, refuseLongTurn, spoken } from './turn.ts';

/** Also takes an opening that is never closed, so that the search does not start again at each one. */
const BONEYARD = /\/\*[\s\S]*?(?:\*\/|$)/g;
/** A note ends at its brackets, and never runs past an empty line. */
const NOTE = /\[\[(?:(?!\[\[|\n\n)[\s\S])*?\]\]/g;
/** Sung, not spoken. The lexer also throws on a speech that opens with one. */
const LYRIC = /^[^\S\n]*~.*/gm;
/** Centred text, a transition, or a long first line. The lexer's patterns can take minutes over these. */
const NO_CUE_OR_HEADING = /^(?:>|.{160})/;
const REMOVED = '\uE000';
/** Two spaces keep a speech going over an otherwise empty line. */
const BLOCK_END = /\n(?! {2}\n)[^\S\n]*\n/;

/** A line that held only a comment goes with it, or it would cut a speech in two. */
function withoutComments(script: string): string {
  return script
    .replace(BONEYARD, (boneyard, start: number) => {
      if (boneyard.endsWith('*/')) return REMOVED;
      throw badDialogue(
        `Line ${script.slice(0, start).split('\n').length} opens a boneyard with /*, and no */ closes it.`,
      );
    })
    .replace(NOTE, REMOVED)
    .replace(LYRIC, REMOVED)
    .split('\n')
    .filter((line) => !line.includes(REMOVED) || line.replaceAll(REMOVED, '').trim() !== '')
    .join('\n')
    .replaceAll(REMOVED, '');
}

export function readFountain(script: string): RawTurn[] {
  const turns: RawTurn[] = [];
  let headings = 0;
  // The lexer copies all its tokens for each block, so a whole script at once would take quadratic time.
  for (const block of withoutComments(script).split(BLOCK_END)) {
    if (NO_CUE_OR_HEADING.test(block.trimStart())) continue;
    refuseLongTurn(block);
    const tokens = Lexer.tokenizeScript(block.trim().replace(/[^\S\n]{3,}/g, '  '));
    const textOf = (type: string): string[] => tokens.flatMap((token) => (token.type === type && token.text) || []);
    headings += textOf('scene_heading').length;
    const [speaker] = textOf('character');
    if (speaker)
      turns.push({ speaker: spoken(speaker), text: spoken(textOf('dialogue').join(' ')), scene: String(headings) });
  }
  return headings > 0 ? turns : turns.map(({ speaker, text }) => ({ speaker, text }));
}
