import { type RawTurn, spoken } from './turn.ts';

const CUE =
  /^(?:[-*] )?[*_]{0,2}(\p{L}[\p{L}\p{M}\d .'’&#-]{0,39})[*_]{0,2} ?(?:\([^()]*\)|\[[^[\]]*\])? ?[:：](?!\/\/)(.*)$/u;
const HEADING = /^(?:#|[-=*]{3,}$|(?:INT|EXT)[./]|(?:SCENE|ACT)\b|(?:Scene|Act)(?::| (?:\d+|[IVX]+)\b))/;
const NOT_A_SPEAKER = /^(?:title|authors?|credit|source|date|draft date|copyright|setting|notes?|cut to|fade in)$/i;
const MOST_WORDS_IN_A_NAME = 4;

interface Cue {
  readonly speaker: string;
  readonly text: string;
}

/** "I tell you this: run" goes on with a speech. A name is one word, or has a capital on its last. */
export function cueOf(line: string): Cue | undefined {
  const [, name, text = ''] = CUE.exec(line) ?? [];
  const words = name?.trim().split(/ +/) ?? [];
  const isName = words.length === 1 || !/^\p{Ll}/u.test(words.at(-1) ?? '');
  return name && isName && words.length <= MOST_WORDS_IN_A_NAME && !NOT_A_SPEAKER.test(name.trim())
    ? { speaker: name, text }
    : undefined;
}

/** `NAME: line` text. A speech runs on until an empty line or the next name; other paragraphs are narration. */
export function readScript(script: string): RawTurn[] {
  const speeches: { speaker: string; lines: string[]; scene: number }[] = [];
  let open: string[] | undefined;
  let headings = 0;
  for (const line of script.split('\n').map((each) => each.trim())) {
    const cue = cueOf(line);
    if (HEADING.test(line)) {
      headings += 1;
      open = undefined;
    } else if (cue) {
      open = [cue.text];
      speeches.push({ speaker: cue.speaker, lines: open, scene: headings });
    } else if (line === '') open = undefined;
    else open?.push(line);
  }
  return speeches.map(({ speaker, lines, scene }) => ({
    speaker,
    text: spoken(lines.join(' ')),
    ...(headings > 0 && { scene: String(scene) }),
  }));
}
