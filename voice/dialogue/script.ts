import { type RawTurn, spoken } from './turn.ts';

const CUE =
  /^(?:[-*] |\d+[.)] |[[(]?\d+(?::\d\d)+[\])]? )?[*_]{0,2}(\p{L}[\p{L}\p{M}\d .'’&#-]{0,39})[*_]{0,2} ?(?:\([^()]*\)|\[[^[\]]*\])? ?[:：](?!\/\/)(.*)$/u;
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

/** Where at least this share of the names is in capitals, "Listen: …" in mid-speech is a wrapped line. */
const MOSTLY = 0.8;

const isInCapitals = ({ speaker }: Cue): boolean => !/\p{Ll}{2}$/u.test(speaker.trim());

/** `NAME: line` text. A speech runs on until an empty line or the next name; other paragraphs are narration. */
export function readScript(script: string): RawTurn[] {
  const lines = script.split('\n').map((each) => each.trim());
  const cues = lines.flatMap((line) => cueOf(line) ?? []);
  const inCapitals = new Set(cues.filter(isInCapitals).map(({ speaker }) => speaker.toLowerCase()));
  const needsCapitals = cues.filter(isInCapitals).length >= cues.length * MOSTLY;
  const speeches: { speaker: string; parts: string[]; scene: number }[] = [];
  let open: string[] | undefined;
  let headings = 0;
  for (const line of lines) {
    const cue = cueOf(line);
    if (HEADING.test(line)) {
      headings += 1;
      open = undefined;
    } else if (cue && !(open && needsCapitals && !inCapitals.has(cue.speaker.toLowerCase()))) {
      open = cue.text ? [cue.text] : [];
      speeches.push({ speaker: cue.speaker, parts: open, scene: headings });
    } else if (line !== '') open?.push(line);
    else if (open?.length) open = undefined;
  }
  return speeches.map(({ speaker, parts, scene }) => ({
    speaker,
    text: spoken(parts.join(' ')),
    ...(headings > 0 && { scene: String(scene) }),
  }));
}
