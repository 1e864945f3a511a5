import { setTimeout as sleep } from 'node:timers/promises';
import { addUsage, type Usage } from '../../engine/proxy.ts';
import { type Attempt, attempt } from './attempt.ts';
import { resolveConnection } from './connection.ts';
import {
  type CallOptions,
  type ChatModel,
  type ChatReply,
  ModelError,
  type ModelOptions,
  type Prompt,
} from './contract.ts';
import { contextFull, cutOff, emptyReply, promptTruncated, timedOut } from './failures.ts';
import type { Connection, Provider, Send } from './provider.ts';
import { estimatePrompt, looksTruncated } from './truncation.ts';

const MAX_CAP_DOUBLINGS = 2;
const FIRST_BACKOFF_MS = 500;
const MAX_BACKOFF_MS = 16_000;

export function chatModel(provider: Provider, options: ModelOptions): ChatModel {
  const connection = resolveConnection(provider, options);
  let connecting: Promise<Send> | undefined;
  return {
    provider: provider.name,
    model: connection.model,
    async complete(prompt, callOptions = {}) {
      callOptions.signal?.throwIfAborted();
      connecting ??= provider.connect(connection);
      return new Call(await connecting, connection, prompt, callOptions).run();
    },
  };
}

/** One call to a model: as many requests as it takes to get a whole reply, under one deadline. */
class Call {
  private readonly send: Send;
  private readonly connection: Connection;
  private readonly prompt: Prompt;
  private readonly onText: CallOptions['onText'];
  private readonly expiry = new AbortController();
  private readonly signal: AbortSignal;
  private readonly deadline: number;
  private retries = 0;
  private usage: Usage | undefined;
  private hasStreamed = false;

  constructor(send: Send, connection: Connection, prompt: Prompt, { signal, onText }: CallOptions) {
    this.send = send;
    this.connection = connection;
    this.prompt = prompt;
    this.onText = onText;
    this.signal = AbortSignal.any(signal ? [signal, this.expiry.signal] : [this.expiry.signal]);
    this.deadline = performance.now() + connection.timeoutSeconds * 1000;
  }

  async run(): Promise<ChatReply> {
    const timer = setTimeout(() => this.expiry.abort(timedOut(this.connection)), this.deadline - performance.now());
    try {
      return await this.wholeReply();
    } catch (thrown) {
      const error: unknown = this.signal.aborted ? this.signal.reason : thrown;
      if (error instanceof ModelError) error.usage = this.usage;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private async wholeReply(): Promise<ChatReply> {
    for (let doublings = 0; ; doublings++) {
      const maxTokens = this.connection.maxTokens * 2 ** doublings;
      const { stop, text, usage } = await this.answer(maxTokens);
      if (stop === 'refusal') return { stop, text, usage: this.usage };
      this.checkPromptWasRead(usage);
      if (stop === 'context') throw contextFull(this.connection);
      if (stop === 'end' && !text.trim()) throw emptyReply(this.connection);
      if (stop === 'end') return { stop, text, usage: this.usage };
      if (doublings === MAX_CAP_DOUBLINGS) throw cutOff(this.connection, maxTokens);
    }
  }

  private async answer(maxTokens: number): Promise<Exclude<Attempt, { stop: 'failure' }>> {
    for (;;) {
      const { prompt, signal } = this;
      const result = await attempt(this.send, this.connection, { prompt, maxTokens, signal, onText: this.listener() });
      this.usage = addUsage(this.usage, result.usage);
      signal.throwIfAborted();
      if (result.stop !== 'failure') return result;
      await this.waitToRetry(result.error);
    }
  }

  /** Throws the error instead, if it is final or the wait would pass the deadline. */
  private async waitToRetry(error: ModelError): Promise<void> {
    if (error.retryAfterMs === undefined || this.retries === this.connection.retries) throw error;
    const backoff = Math.min(FIRST_BACKOFF_MS * 2 ** this.retries++, MAX_BACKOFF_MS);
    // Jitter keeps calls that failed together from returning together.
    const wait = error.retryAfterMs || backoff * (0.5 + Math.random() / 2);
    if (performance.now() + wait >= this.deadline) throw error;
    await sleep(wait, undefined, { signal: this.signal });
  }

  /** Passes on one request's text, marking its first piece as a restart if an earlier request had written any. */
  private listener(): (text: string) => void {
    let restart = this.hasStreamed;
    return (text) => {
      this.onText?.(text, restart);
      this.hasStreamed = true;
      restart = false;
    };
  }

  /** The providers refuse a prompt that is too long, but a local server may drop part of it and answer anyway. */
  private checkPromptWasRead(usage: Usage | undefined): void {
    if (this.connection.official || usage?.input === undefined) return;
    const sent = estimatePrompt(this.prompt);
    if (looksTruncated(usage.input, sent)) throw promptTruncated(this.connection, usage.input, sent);
  }
}
