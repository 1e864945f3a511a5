/** A request that cannot be granted. Its message is fit to show to a player. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly retryAfterSeconds: number | undefined;

  constructor(status: number, code: string, message: string, retryAfterSeconds?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

export function found<Thing>(thing: Thing | undefined, what: string): Thing {
  if (thing === undefined) throw new ApiError(404, 'not-found', `There is no such ${what}.`);
  return thing;
}

export function conflict(code: string, message: string): ApiError {
  return new ApiError(409, code, message);
}

export function noSuchRoute(): ApiError {
  return new ApiError(404, 'not-found', 'There is no such route. See /openapi.json.');
}
