/** Every refusal. The message names the argument, the item and the remedy. */
export class CksError extends Error {
  override readonly name = 'CksError';

  /** 'invalid-input', 'invalid-option', 'infeasible', 'too-large', 'out-of-memory', 'load-failed' or 'worker-failed'. */
  readonly code: string;

  constructor(code: string, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
