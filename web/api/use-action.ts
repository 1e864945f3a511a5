import { useEffect, useRef, useState } from 'preact/hooks';
import { type ApiError, asApiError } from './request.ts';

export interface Action {
  readonly busy: boolean;
  readonly error: ApiError | undefined;
  /** Does nothing while an earlier run is under way, so that a double click acts once. */
  run(work: () => Promise<unknown>): Promise<void>;
}

export function useAction(onError?: (error: ApiError) => void): Action {
  const [state, setState] = useState<{ busy: boolean; error?: ApiError }>({ busy: false });
  const running = useRef(false);
  const { error } = state;
  useEffect(() => {
    if (error) onError?.(error);
  }, [error]);
  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (thrown) {
      setState({ busy: false, error: asApiError(thrown) });
    } finally {
      running.current = false;
    }
  }
  return { busy: state.busy, error, run };
}
