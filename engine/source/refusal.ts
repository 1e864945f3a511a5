import type { Reason } from '../errors.ts';

/** Carries a reason out of the depths of a check. The engine returns it as a value, and never lets it escape. */
export class Refusal extends Error {
  readonly reason: Reason;

  constructor(code: string, message: string) {
    super(message);
    this.reason = { code, message };
  }
}

export interface Place {
  readonly line: number;
  /** The line itself, since a model does not count lines well. */
  readonly text: string;
}

export function placeAt(source: string, offset: number): Place {
  const before = source.slice(0, offset).split('\n');
  const start = offset - (before.at(-1)?.length ?? 0);
  const end = source.indexOf('\n', offset);
  const from = Math.max(start, offset - 100);
  return { line: before.length, text: source.slice(from, Math.min(end < 0 ? source.length : end, from + 200)).trim() };
}

export function describeAt(source: string, offset: number, message: string): string {
  const { line, text } = placeAt(source, offset);
  return `Line ${line}: ${message}${text && `\n    ${text}`}`;
}

export function refusalAt(code: string, source: string, offset: number, message: string): Refusal {
  return new Refusal(code, describeAt(source, offset, message));
}
