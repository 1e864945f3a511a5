import { EventEmitter } from 'node:events';

/** Tells that a job or battle has changed, by its id. Listeners then read it afresh, so nothing is lost with a message. */
export interface Changes {
  publish(id: string): void;
  /** Returns the way to unsubscribe. */
  subscribe(id: string, listener: () => void): () => void;
  close(): Promise<void>;
}

export function localChanges(): Changes & { publishAll(): void } {
  const emitter = new EventEmitter().setMaxListeners(0);
  // Prefixed, since some event names mean something to an emitter.
  const eventOf = (id: string): string => `changed:${id}`;
  return {
    publish: (id) => void emitter.emit(eventOf(id)),
    publishAll() {
      for (const event of emitter.eventNames()) emitter.emit(event);
    },
    subscribe(id, listener) {
      emitter.on(eventOf(id), listener);
      return () => void emitter.off(eventOf(id), listener);
    },
    close: async () => {},
  };
}
