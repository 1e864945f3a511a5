import type { Failure } from '../../server/api/index.ts';

export class ApiError extends Error {
  /** 0 if the server was not reached. */
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** Asking again later may work. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(0, 'The server cannot be reached. Check your connection.');
}

export async function request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const content = body && { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { method, ...content });
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as Answer;
  // A reverse proxy may answer in the server's place, and not in its format.
  const failure = (await response.json().catch(() => undefined)) as Partial<Failure> | undefined;
  throw new ApiError(response.status, failure?.error?.message ?? `The server failed (${response.status}).`);
}
