import type { Usage } from '../../engine/proxy.ts';
import type { ModelError, Prompt } from './contract.ts';
import { explain, interrupted } from './failures.ts';
import type { Connection, Piece, Send, Stop } from './provider.ts';

/** No tokenizer averages this many characters a token, so a longer reply means that the server ignores the cap. */
const RUNAWAY_CHARACTERS_PER_TOKEN = 16;

export interface AttemptRequest {
  readonly prompt: Prompt;
  readonly maxTokens: number;
  readonly signal: AbortSignal;
  readonly onText: (text: string) => void;
}

export type Attempt = { readonly usage?: Usage } & (
  | { readonly stop: Stop; readonly text: string }
  | { readonly stop: 'failure'; readonly error: ModelError }
);

/** Makes one request and reads its reply to the end. */
export async function attempt(send: Send, connection: Connection, request: AttemptRequest): Promise<Attempt> {
  let text = '';
  let refusal = '';
  let stop: Stop | undefined;
  let usage: Usage | undefined;

  for await (const piece of piecesOf(send, connection, request)) {
    if ('error' in piece) return { stop: 'failure', error: piece.error, usage };
    if (piece.usage) usage = knownCounts(piece.usage) ?? usage;
    if (piece.text) request.onText(piece.text);
    text += piece.text ?? '';
    refusal += piece.refusal ?? '';
    stop = piece.stop ?? stop;
    if (text.length > request.maxTokens * RUNAWAY_CHARACTERS_PER_TOKEN) return { stop: 'length', text, usage };
  }

  // The SDKs end a stream quietly when it is aborted or closed early, so only a stop reason proves a reply whole.
  if (!stop) return { stop: 'failure', error: interrupted(connection, 'it ended with no stop reason'), usage };
  if (stop === 'refusal' || refusal) return { stop: 'refusal', text: refusal, usage };
  // Some servers report a normal stop when they reach the cap.
  return { stop: stop === 'end' && usage?.output === request.maxTokens ? 'length' : stop, text, usage };
}

/** Catches the server's failures only: what the caller's `onText` throws is not one. */
async function* piecesOf(
  send: Send,
  connection: Connection,
  { prompt, maxTokens, signal }: AttemptRequest,
): AsyncIterable<Piece | { error: ModelError }> {
  let pieces: AsyncIterable<Piece> | undefined;
  try {
    pieces = await send(prompt, maxTokens, signal);
    yield* pieces;
  } catch (thrown) {
    yield { error: explain(thrown, connection, pieces !== undefined) };
  }
}

/** No prompt has 0 tokens: a server that says so fills in zeros for what it does not count. */
function knownCounts(reported: NonNullable<Piece['usage']>): Usage | undefined {
  const least = reported.input === 0 ? 1 : 0;
  const known = Object.entries(reported).filter(([, count]) => Number.isInteger(count) && Number(count) >= least);
  return known.length > 0 ? Object.fromEntries(known) : undefined;
}
