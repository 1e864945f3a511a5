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

export async function request<Answer>(method: string, path: string, body?: object, headers?: object): Promise<Answer> {
  const content = body && { headers: { 'content-type': 'application/json', ...headers }, body: JSON.stringify(body) };
  const response = await fetch(`/api/${path}`, { method, ...content });
  if (response.ok) return (response.status === 204 ? undefined : await response.json()) as Answer;
  // A reverse proxy may answer in the server's place, and not in its format.
  const failure = (await response.json().catch(() => undefined)) as Partial<Failure> | undefined;
  throw new ApiError(response.status, failure?.error?.message ?? `The server failed (${response.status}).`);
}

let unanswered: { readonly request: string; readonly key: string } | undefined;

/** Until it is answered, the same request keeps its key. So trying again after a lost answer does not act twice. */
export async function postOnce<Answer>(path: string, body: object): Promise<Answer> {
  const text = JSON.stringify([path, body]);
  // `randomUUID` is missing on a page that is served over plain HTTP.
  if (unanswered?.request !== text)
    unanswered = { request: text, key: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  const answer = await request<Answer>('POST', path, body, { 'idempotency-key': unanswered.key });
  unanswered = undefined;
  return answer;
}
