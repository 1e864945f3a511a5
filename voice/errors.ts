/** Input that cannot be used, with a stable `code` and a message that names the cause. */
export class VoiceError extends Error {
  override readonly name = 'VoiceError';
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}
