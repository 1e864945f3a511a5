// The paper's Tables 3 and 4.
import { charactersOf } from '../dialogue/characters.ts';
import { groupBy } from '../dialogue/group-by.ts';
import { maskNames, NAME_MASK } from '../dialogue/mask.ts';
import { seededOrder, splitByScene } from '../dialogue/split.ts';
import type { Turn } from '../dialogue/turn.ts';
import { VoiceError } from '../errors.ts';
import { candidatesOf } from './advice.ts';
import { bestFixedShare, type Example, exampleOf, fixedGate, perplexityOf, strengthened, trainGate } from './gate.ts';
import { DEFAULT_TEMPERATURE, type Take, writeTakes } from './generate.ts';
import { heldOutExamples, SCORING_CONTEXT } from './held-out.ts';
import { buildIndexes, type Indexes, type Progress } from './indexing.ts';
import { KEY_KINDS, keysOf, STYLE_KEY } from './keys.ts';
import { type CuedLine, cuedLines, nameKey, newLines } from './lines.ts';
import { rowOf } from './matrix.ts';
import type { Reader } from './reader.ts';
import { type StyleIndex, search } from './style-index.ts';
import { tokensIn, tokensWith } from './styles.ts';
import { bigramsOf, speakerClassifier } from './word-measures.ts';

const TEST_SHARE = 0.4;
export const RECALL_AT = [5, 10, 25, 50, 100];
const WRITTEN_TOKENS = 24;
/** Every fourth test line is written four times, since takes of one scene cost far less than as many scenes. */
const TAKES = 4;

export interface SassOptions {
  /** Those with most lines. */
  readonly characters?: number;
  /** Test lines drawn for each character. */
  readonly lines?: number;
  readonly seed?: number;
  readonly progress?: Progress;
}

export interface StyleScores {
  readonly styleAcc: number;
  readonly bigramOverlap: number;
}

export interface SassReport {
  readonly model: string;
  readonly characters: number;
  readonly indexTokens: number;
  readonly testLines: number;
  readonly testTokens: number;
  readonly fixedShare: number;
  /** Characters whose perplexity is lower with SASS than with the model alone. */
  readonly improved: number;
  readonly real: StyleScores;
  readonly conditions: readonly ({ readonly name: string; readonly perplexity: number } & StyleScores)[];
  /** How often the true token was among the first 5, 10, 25, 50 and 100 entries. */
  readonly recall: readonly { readonly key: string; readonly at: readonly number[] }[];
}

/** One real token, as predicted from the speaker's index and from another's. */
interface Scored {
  readonly speaker: string;
  readonly own: Example;
  readonly other: Example;
  /** For each kind of key, where the token first came among the neighbours. -1 if it did not. */
  readonly ranks: readonly number[];
}

const indexOf = ({ characters }: Indexes, name: string): StyleIndex => characters.get(nameKey(name)) as StyleIndex;
const shareWhere = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length / Math.max(1, items.length);

/** Any index soon learns to predict the mask, which says nothing about style. So its tokens are not scored. */
function outsideMasks({ model }: Reader): (tokens: readonly number[], at: number) => boolean {
  const masks = [model.encode(` ${NAME_MASK}`), model.encode(NAME_MASK)];
  return (tokens, at) =>
    !masks.some((mask) => mask.some((_, part) => mask.every((token, each) => tokens[at - part + each] === token)));
}

function prepare(turns: readonly Turn[], characters: number, lines: number, seed: number) {
  const split = splitByScene(maskNames(turns), { testShare: TEST_SHARE, seed });
  const bySpeaker = (side: readonly Turn[]) => groupBy(cuedLines(side), ({ speaker }) => speaker);
  const [train, test] = [bySpeaker(split.train), bySpeaker(split.test)];
  const cast = charactersOf(turns)
    .map(({ id }) => id)
    .filter((id) => train.has(id) && test.has(id))
    .slice(0, characters);
  if (cast.length < 2)
    throw new VoiceError('too-few-scenes', 'Measuring needs two characters who each speak in several scenes.');
  const order = seededOrder(cast, String, seed);
  return {
    strangers: new Map(order.map((id, at) => [id, order[(at + 1) % order.length] as string])),
    train: newLines(cast.flatMap((id) => train.get(id) ?? [])),
    test: cast.flatMap((id) => seededOrder(test.get(id) ?? [], ({ text }) => text, seed).slice(0, lines)),
  };
}

/** One pass of the model over the line serves every condition and every kind of key. */
async function score(reader: Reader, sets: readonly Indexes[], line: CuedLine, stranger: string): Promise<Scored[]> {
  const { products } = reader.model;
  const counts = outsideMasks(reader);
  const scored: Scored[] = [];
  for await (const { tokens, distributions } of reader.read(line, SCORING_CONTEXT)) {
    const look = async (set: Indexes, name: string) => {
      const keys = await keysOf(distributions, set.basis, products);
      const found = await search(indexOf(set, name), keys, products, { count: Math.max(...RECALL_AT) });
      return found.map((neighbours, at) => {
        const [distribution, token] = [distributions[at] as Float32Array, tokens[at] as number];
        const place = { key: rowOf(keys, at), distribution, expected: set.basis.expected };
        const example = () => exampleOf(candidatesOf(neighbours, place), distribution, token);
        return { rank: neighbours.tokens.indexOf(token), example };
      });
    };
    const own = await Promise.all(sets.map((set) => look(set, line.speaker)));
    for (const [at, other] of (await look(sets[0] as Indexes, stranger)).entries()) {
      const kinds = own.flatMap((found) => found[at] ?? []);
      if (!kinds[0] || !counts(tokens, at)) continue;
      const ranks = kinds.map(({ rank }) => rank);
      scored.push({ speaker: line.speaker, own: kinds[0].example(), other: other.example(), ranks });
    }
  }
  return scored;
}

/** For each take, its text in each style. Within a take all styles have the same luck. */
async function write(
  reader: Reader,
  { basis }: Indexes,
  line: CuedLine,
  styles: readonly Take['style'][],
  luck: string,
): Promise<string[][]> {
  const takes = Array.from({ length: TAKES }, (_, take) => styles.map((style) => ({ style, luck: `${luck} ${take}` })));
  const setting = { ...line, context: SCORING_CONTEXT, maxTokens: WRITTEN_TOKENS, temperature: DEFAULT_TEMPERATURE };
  const drafts = await writeTakes(reader, basis, setting, takes.flat());
  return takes.map(({ length }, take) => drafts.slice(take * length, (take + 1) * length).map(({ text }) => text));
}

/** Indexes 60% of the scenes, fits the gate and the fixed λ on those alone, and measures on the rest. */
export async function evaluateSass(
  reader: Reader,
  turns: readonly Turn[],
  { characters = 20, lines = 20, seed = 1, progress = () => {} }: SassOptions = {},
): Promise<SassReport> {
  const { strangers, train, test } = prepare(turns, characters, lines, seed);
  tokensWith(reader, train);
  const kinds = [STYLE_KEY, ...KEY_KINDS.filter((kind) => kind !== STYLE_KEY)];
  const sets = await buildIndexes(reader, kinds, train, progress);
  const styles = sets[0] as Indexes;
  const heldOut = await heldOutExamples(reader, styles, progress, outsideMasks(reader));
  const [gate, fixedShare, noGate] = [trainGate(heldOut), bestFixedShare(heldOut), fixedGate(0)];
  const conditions = [
    { name: 'model alone', gate: noGate, side: 'own' },
    { name: 'fixed λ', gate: fixedGate(fixedShare), side: 'own' },
    { name: "SASS, the paper's gate", gate: trainGate(heldOut, 'step'), side: 'own' },
    { name: 'SASS', gate, side: 'own' },
    { name: 'SASS, shuffled indexes', gate, side: 'other' },
    { name: 'SASS, strength 10', gate: strengthened(gate, 10), side: 'own' },
  ] as const;

  const scored: Scored[] = [];
  const written: { speaker: string; texts: string[] }[] = [];
  for (const [done, line] of test.entries()) {
    const names = { own: line.speaker, other: strangers.get(line.speaker) as string };
    scored.push(...(await score(reader, sets, line, names.other)));
    if (done % TAKES === 0) {
      const styled = conditions.map(({ gate, side }) =>
        gate === noGate ? undefined : { gate, index: indexOf(styles, names[side]) },
      );
      for (const texts of await write(reader, styles, line, styled, `${seed} ${done}`))
        written.push({ speaker: line.speaker, texts });
    }
    progress('Scoring and writing', done + 1, test.length);
  }

  const classify = speakerClassifier(train);
  const bigrams = new Set(train.flatMap(({ speaker, text }) => bigramsOf(text).map((pair) => `${speaker}\n${pair}`)));
  const styleScores = (said: readonly { speaker: string; text: string }[]): StyleScores => ({
    styleAcc: shareWhere(said, ({ speaker, text }) => classify(text) === speaker),
    bigramOverlap: shareWhere(
      said.flatMap(({ speaker, text }) => bigramsOf(text).map((pair) => `${speaker}\n${pair}`)),
      (pair) => bigrams.has(pair),
    ),
  });
  return {
    model: reader.model.name,
    characters: strangers.size,
    indexTokens: tokensIn(styles),
    testLines: test.length,
    testTokens: scored.length,
    fixedShare,
    improved: [...groupBy(scored, ({ speaker }) => speaker).values()]
      .map((tokens) => tokens.map(({ own }) => own))
      .filter((examples) => perplexityOf(gate, examples) < perplexityOf(noGate, examples)).length,
    real: styleScores(test),
    conditions: conditions.map(({ name, gate, side }, at) => ({
      name,
      perplexity: perplexityOf(
        gate,
        scored.map((token) => token[side]),
      ),
      ...styleScores(written.map(({ speaker, texts }) => ({ speaker, text: texts[at] as string }))),
    })),
    recall: kinds.map((key, kind) => ({
      key,
      at: RECALL_AT.map((count) =>
        shareWhere(scored, ({ ranks }) => (ranks[kind] as number) >= 0 && (ranks[kind] as number) < count),
      ),
    })),
  };
}
