import { readFile, stat } from 'node:fs/promises';
import { DeltaError } from './errors.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it as UTF-8',
};
const MACHINE_FAULTS = ['EROFS', 'ENOSPC', 'EIO', 'EDQUOT', 'EMFILE'];

export function fileError(verb: 'read' | 'write', path: string, cause: unknown): DeltaError {
  if (cause instanceof DeltaError) return cause;
  const { code = '', message } = cause as NodeJS.ErrnoException;
  const kind = MACHINE_FAULTS.includes(code) ? 'machine' : 'input';
  return new DeltaError(kind, `cannot-${verb}`, `Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`, { cause });
}

/** Adds the file's name to an error about its content. */
export function inFile(path: string, cause: unknown): unknown {
  return cause instanceof DeltaError
    ? new DeltaError(cause.kind, cause.code, `${path}: ${cause.message}`, { cause })
    : cause;
}

export async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  try {
    const { size } = await stat(path);
    if (size > maxBytes)
      throw new DeltaError('input', 'too-large', `${path} has ${size} bytes, and the limit is ${maxBytes}.`);
    return await readFile(path);
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

/** Reads UTF-8, with or without a byte-order mark. */
export async function readTextFile(path: string, maxBytes: number): Promise<string> {
  const bytes = await readBytes(path, maxBytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw fileError('read', path, cause);
  }
}

export async function readJsonFile(path: string, maxBytes: number): Promise<unknown> {
  const text = await readTextFile(path, maxBytes);
  try {
    return JSON.parse(text);
  } catch (cause) {
    const why = text.trim() === '' ? 'it is empty' : (cause as Error).message;
    throw new DeltaError('input', 'not-json', `${path} is not valid JSON: ${why}.`, { cause });
  }
}
