import { useEffect, useState } from 'preact/hooks';
import { type ApiError, asApiError, request } from './request.ts';

const RETRY_MILLISECONDS = 1500;

export interface Connection {
  /** It is trying to reconnect. */
  readonly lost: boolean;
  /** It has given up. */
  readonly error?: ApiError;
}

/**
 * Follows the events of the job or battle at `path` until `receive` returns true or the component leaves. Browsers
 * allow six connections to a host, so none is kept longer than it is needed. It opens anew when `listener` changes.
 */
export function useStream<View>(path: string | null, receive: (view: View) => boolean, listener?: unknown): Connection {
  const [connection, setConnection] = useState<Connection>({ lost: false });
  useEffect(() => {
    if (path === null) return;
    let source: EventSource | undefined;
    let retry: number | undefined;
    let stopped = false;

    function stop(): void {
      stopped = true;
      source?.close();
      clearTimeout(retry);
    }
    function deliver(view: View): void {
      if (stopped) return;
      setConnection({ lost: false });
      if (receive(view)) stop();
    }
    // An EventSource neither tells why it failed nor survives an error status, so a plain request asks.
    async function recover(): Promise<void> {
      source?.close();
      try {
        deliver(await request<View>('GET', `${path}`));
      } catch (thrown) {
        if (stopped) return;
        const error = asApiError(thrown);
        setConnection(error.passing ? { lost: true } : { lost: false, error });
        if (!error.passing) return;
      }
      if (!stopped) retry = window.setTimeout(open, RETRY_MILLISECONDS);
    }
    function open(): void {
      source?.close();
      clearTimeout(retry);
      if (stopped) return;
      source = new EventSource(`/api/${path}/events`);
      source.onmessage = ({ data }: MessageEvent<string>) => deliver(JSON.parse(data) as View);
      source.onerror = recover;
    }

    open();
    // A connection that died with the network may never report it.
    addEventListener('online', open);
    return () => {
      removeEventListener('online', open);
      stop();
    };
  }, [path, listener]);
  return connection;
}
