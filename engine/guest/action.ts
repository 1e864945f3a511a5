/** A method that a world's decorator marks as something the role can do. */
export interface Action {
  readonly decorator: string;
  readonly method: string;
  /** The decorator's argument. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** JSON has no infinity, and options are stored and sent as JSON. */
export const STORED_INFINITY = Number.MAX_VALUE;

/** An action's options as they were written. */
export function writtenOptions({ options }: Action): Record<string, unknown> {
  return JSON.parse(JSON.stringify(options), (_key, value) =>
    typeof value === 'number' && Math.abs(value) === STORED_INFINITY ? value * Infinity : value,
  );
}
