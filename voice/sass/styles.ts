import { VoiceError } from '../errors.ts';
import { type Gate, trainGate } from './gate.ts';
import { heldOutExamples } from './held-out.ts';
import { buildIndexes, extendIndexes, type Indexes, type Progress } from './indexing.ts';
import { STYLE_KEY } from './keys.ts';
import { type CuedLine, newLines, underKnownNames } from './lines.ts';
import type { Reader } from './reader.ts';

export const MAX_TOKENS = 500_000;
/** Processors round differently. Two models differ by far more. */
const FINGERPRINT_TOLERANCE = 0.02;

/** A cast's style indexes, with all that gives their keys a meaning. An immutable value. */
export interface Styles extends Indexes {
  readonly model: { readonly name: string; readonly vocabulary: number; readonly fingerprint: readonly number[] };
  readonly gate: Gate;
  /** How many tokens there were when the basis and the gate were fitted. */
  readonly fittedAt: number;
}

export function refuseOtherModel({ model }: Styles, reader: Reader): void {
  const isSame =
    model.vocabulary === reader.vocabulary &&
    model.fingerprint.every((each, at) => Math.abs(each - (reader.fingerprint[at] as number)) < FINGERPRINT_TOLERANCE);
  if (isSame) return;
  const other = model.name === reader.model.name ? 'which has changed since' : `and ${reader.model.name} is another`;
  throw new VoiceError(
    'other-model',
    `These styles were learned with the model ${model.name}, ${other}. Use the first, or learn the lines into a new file.`,
  );
}

function linesIn(styles: Styles | undefined): CuedLine[] {
  return [...(styles?.characters.values() ?? [])].flatMap(({ lines }) => lines);
}

export function tokensIn(styles: Indexes | undefined): number {
  return [...(styles?.characters.values() ?? [])].reduce((sum, { tokens }) => sum + tokens.length, 0);
}

/** How many tokens the styles would hold with these lines too. */
export function tokensWith(reader: Reader, lines: readonly CuedLine[], styles?: Styles): number {
  let total = tokensIn(styles);
  for (const { text } of lines) {
    total += reader.tokensOf(text).length;
    if (total > MAX_TOKENS)
      throw new VoiceError(
        'too-large',
        `The styles would pass the limit of ${MAX_TOKENS} tokens. Learn fewer characters.`,
      );
  }
  return total;
}

/**
 * Adds lines to their speakers' indexes. With nothing new it returns `styles` itself. Whenever the tokens have doubled,
 * the basis and the gate are fitted afresh and every line is read again, so early lines do not fix them for good.
 */
export async function learn(
  reader: Reader,
  styles: Styles | undefined,
  lines: readonly CuedLine[],
  progress: Progress = () => {},
): Promise<Styles> {
  if (styles) refuseOtherModel(styles, reader);
  const known = linesIn(styles);
  const names = [...(styles?.characters.values() ?? [])].map(({ name }) => name);
  const added = newLines(underKnownNames(lines, names), known);
  if (added.length === 0) {
    if (styles) return styles;
    throw new VoiceError('no-lines', 'There are no lines to learn from.');
  }
  const model = { name: reader.model.name, vocabulary: reader.vocabulary, fingerprint: reader.fingerprint };
  const total = tokensWith(reader, added, styles);
  if (styles && total < 2 * styles.fittedAt) {
    const [grown] = await extendIndexes(reader, [styles], added, progress);
    return { ...styles, ...grown, model };
  }
  const [built] = (await buildIndexes(reader, [STYLE_KEY], [...known, ...added], progress)) as [Indexes];
  return { ...built, model, gate: trainGate(await heldOutExamples(reader, built, progress)), fittedAt: total };
}
