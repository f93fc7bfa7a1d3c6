import { errorMessage } from './format.ts';
import type { Inputs } from './workspace/desk.ts';

export function wordRefusal(error: unknown, _inputs?: Inputs): string {
  return errorMessage(error);
}
