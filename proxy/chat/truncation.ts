import { estimateTokens } from '../../engine/tokens.ts';
import type { Prompt } from './contract.ts';

/** No context window is this small, so a lower count is a stand-in, or leaves out the cached part. */
const SMALLEST_CONTEXT = 256;
/** Tokenizers differ from the estimate, but not by this much. */
const LEAST_SHARE = 0.6;
/** A count that sits at a usual context size needs less of a gap to give itself away. */
const LEAST_SHARE_AT_CONTEXT_SIZE = 0.8;

export function estimatePrompt({ system, messages }: Prompt): number {
  return estimateTokens(system + messages.map(({ content }) => content).join(''));
}

/** Whether a server that reports `read` tokens dropped part of a prompt estimated at `sent`. */
export function looksTruncated(read: number, sent: number): boolean {
  const atContextSize = Math.abs(read - 2 ** Math.round(Math.log2(read))) <= 2;
  return read >= SMALLEST_CONTEXT && read < sent * (atContextSize ? LEAST_SHARE_AT_CONTEXT_SIZE : LEAST_SHARE);
}
