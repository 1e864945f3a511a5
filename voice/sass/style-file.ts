// One line of JSON, then little-endian arrays of 32-bit numbers: the basis, and each character's tokens and keys.
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { VoiceError } from '../errors.ts';
import { FEATURES } from './advice.ts';
import { STYLE_KEY } from './keys.ts';
import { nameKey } from './lines.ts';
import type { StyleIndex } from './style-index.ts';
import type { Styles } from './styles.ts';

const FORMAT = 'delta-engine styles';
/** Also covers what keys and the gate's features mean: the opening, the cues and the kind of key. */
const VERSION = 1;
export const MAX_STYLE_FILE_BYTES = 1_000_000_000;

const size = z.int().positive();
const said = z.object({ speaker: z.string(), text: z.string() });
const labelSchema = z.object({ format: z.literal(FORMAT), version: size });
const headerSchema = z.object({
  model: z.object({ name: z.string(), vocabulary: size, fingerprint: z.array(z.number()).min(1) }),
  fittedAt: size,
  gate: z.object({ reads: z.literal('token'), weights: z.array(z.number()).length(FEATURES.token), bias: z.number() }),
  keyTokens: size,
  keySize: size,
  characters: z.array(
    z.object({
      name: z.string(),
      lines: z.array(said.extend({ scene: z.string(), before: z.array(said), entries: size })).min(1),
    }),
  ),
});

export function encodeStyles({ model, fittedAt, gate, basis, characters }: Styles): Buffer {
  const indexes = [...characters.values()];
  const header = {
    format: FORMAT,
    version: VERSION,
    model,
    fittedAt,
    gate,
    keyTokens: basis.tokens.length,
    keySize: basis.axes.rows,
    characters: indexes.map(({ name, lines }) => ({ name, lines })),
  };
  const arrays = [
    basis.expected,
    basis.tokens,
    basis.mean,
    basis.axes.data,
    ...indexes.flatMap((it) => [it.tokens, it.keys.data]),
  ];
  const bytes = Buffer.concat([
    Buffer.from(`${JSON.stringify(header)}\n`),
    ...arrays.map((array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength)),
    Buffer.alloc(4),
  ]);
  if (bytes.length > MAX_STYLE_FILE_BYTES)
    throw new VoiceError('too-large', `The styles would pass the limit of ${MAX_STYLE_FILE_BYTES} bytes.`);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return bytes;
}

function firstLine(bytes: Buffer): unknown {
  try {
    return JSON.parse(bytes.toString('utf8', 0, bytes.indexOf('\n')));
  } catch {
    return undefined;
  }
}

export function decodeStyles(bytes: Buffer): Styles {
  const json = firstLine(bytes);
  const version = labelSchema.safeParse(json).data?.version;
  if (version === undefined)
    throw new VoiceError('not-styles', 'This is not a styles file, or its beginning is damaged.');
  if (version > VERSION)
    throw new VoiceError('newer-styles', `These styles have format ${version}, and need a newer delta-engine.`);
  const damaged = new VoiceError('damaged-styles', 'These styles are damaged. Learn the lines into a new file.');
  const header = headerSchema.safeParse(json).data;
  if (!header || crc32(bytes.subarray(0, -4)) !== bytes.readUInt32LE(bytes.length - 4)) throw damaged;

  let offset = bytes.indexOf('\n') + 1;
  // A copy, since a typed array must be aligned.
  const take = (count: number): ArrayBuffer => {
    const start = offset;
    offset += 4 * count;
    if (offset > bytes.length - 4) throw damaged;
    return new Uint8Array(bytes.subarray(start, offset)).buffer;
  };
  const { model, fittedAt, gate, keyTokens, keySize } = header;
  const basis = {
    kind: STYLE_KEY,
    expected: new Float32Array(take(model.vocabulary)),
    tokens: new Uint32Array(take(keyTokens)),
    mean: new Float32Array(take(keyTokens)),
    axes: { rows: keySize, columns: keyTokens, data: new Float32Array(take(keySize * keyTokens)) },
  };
  const characters = header.characters.map(({ name, lines }): [string, StyleIndex] => {
    const rows = lines.reduce((sum, { entries }) => sum + entries, 0);
    const tokens = new Uint32Array(take(rows));
    const keys = { rows, columns: keySize, data: new Float32Array(take(rows * keySize)) };
    return [nameKey(name), { name, lines, tokens, keys }];
  });
  return { model, fittedAt, gate, basis, characters: new Map(characters) };
}
