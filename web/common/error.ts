/** Every refusal. The message names the argument, the item and the remedy. */
export class CksError extends Error {
  override readonly name = 'CksError';

  /** Such as 'invalid-input', 'invalid-option' or 'too-large'. docs/api.md and docs/files.md list them all. */
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
