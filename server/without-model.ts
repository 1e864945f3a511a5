// What players are told by a server that has no model.
import type { Proposal, WishProxy } from '../engine/proxy.ts';
import { conflict } from './api-error.ts';
import type { Core } from './context.ts';

export function refuseWithoutProxy({ engine }: Pick<Core, 'engine'>): void {
  if (engine.proxy) return;
  throw conflict(
    'no-proxy',
    'This server has no model, so it grants no wishes. Its operator can connect one by starting it with --proxy anthropic or --proxy openai.',
  );
}

/** A last sentence that names the option. */
const OPERATOR_ADVICE = /(?<=^|[.!?] )[^.!?]*--proxy\b[^.!?]*[.!?]?$/;

/** An offline proxy's refusal speaks to whoever ran the command. Players who come from elsewhere did not. */
export function withoutOperatorAdvice(proxy: WishProxy): WishProxy {
  return {
    name: proxy.name,
    model: proxy.model,
    deterministic: proxy.deterministic,
    select: proxy.select?.bind(proxy),
    async propose(request): Promise<Proposal> {
      const proposal = await proxy.propose(request);
      if (proposal.kind !== 'declined') return proposal;
      const message = proposal.reason.message.replace(OPERATOR_ADVICE, 'This server has no model for other wishes.');
      return { ...proposal, reason: { ...proposal.reason, message } };
    },
  };
}
