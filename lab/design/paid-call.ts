import type { Usage } from '../../engine/proxy.ts';
import { estimateTokens } from '../../engine/tokens.ts';
import { ModelError, type Prompt } from '../../proxy/index.ts';
import { MODELS_OWN_FAILURES, promptTokens } from '../ask.ts';
import type { Answer } from './draft.ts';

type Declined = Extract<Answer, { kind: 'declined' }>;

/** One call of a model, with its cost, which is estimated if the server tells none. A useless reply is an answer too. */
export async function paidCall<Given extends Answer>(
  prompt: Prompt,
  call: () => Promise<Given & { readonly usage?: Usage }>,
): Promise<{ answer: Given | Declined; tokens: number }> {
  const { usage, ...answer } = await call().catch((error: unknown) => {
    if (!(error instanceof ModelError && MODELS_OWN_FAILURES.includes(error.code))) throw error;
    return { kind: 'declined', reason: { code: error.code, message: error.message }, usage: error.usage };
  });
  const tokens = (usage?.input ?? promptTokens(prompt)) + (usage?.output ?? estimateTokens(JSON.stringify(answer)));
  return { answer: answer as unknown as Given | Declined, tokens };
}
