/** The wish cannot be granted as it is worded. The message is for the player. */
export class NotUnderstood extends Error {
  /** The words at fault, from which an example that works is chosen. */
  readonly words: string;
  /** How much of the wish made sense. Of two readings that fail, the one that got further explains better. */
  readonly progress: number;
  /** It is known what the wish asks for, so no other reading may be tried. */
  isFinal = false;

  constructor(message: string, words = '', progress = Infinity) {
    super(message);
    this.words = words;
    this.progress = progress;
  }
}

const MOST_QUOTED = 160;

export function quoted(words: string): string {
  return JSON.stringify(words.length > MOST_QUOTED ? `${words.slice(0, MOST_QUOTED)}…` : words);
}

export function refuse(message: string, words?: string): never {
  throw new NotUnderstood(message, words);
}

export function settled<Result>(result: Result | NotUnderstood): Result {
  if (result instanceof NotUnderstood) throw result;
  return result;
}

/** Whatever `read` refuses stays refused. */
export function conclusively<Result>(read: () => Result): Result {
  const result = attempt(read);
  if (result instanceof NotUnderstood) result.isFinal = true;
  return settled(result);
}

/** For a reading that is one of several: its refusal is returned, not thrown. */
export function attempt<Result>(read: () => Result): Result | NotUnderstood {
  try {
    return read();
  } catch (error) {
    if (error instanceof NotUnderstood) return error;
    throw error;
  }
}
