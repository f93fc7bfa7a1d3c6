// From the paths that checks pass down, such as `a.vectors[3][0]`, to the fields of an error.
import { CksError, type Mention } from './error.js';

/** An option or an argument, perhaps one field of it, and up to two indices. */
const PATH = /^(options\.\w+|[a-z]\w*)(?:\.\w+)?(?:\[(\d+)\](?:\[(\d+)\])?)?/;

/** A subject in prose, such as 'The set', starts with a capital and names no argument. */
export function mention(path: string): Mention | string {
  const [, argument, item, column] = PATH.exec(path) ?? [];
  if (!argument) return path;
  return { text: path, argument, ...(item && { item: Number(item) }), ...(column && { column: Number(column) }) };
}

/** The refusal whose sentence starts with `path`, and goes on with `rest`. */
export const refusal = (code: string, path: string, ...rest: CksError['parts']): CksError =>
  new CksError(code, [mention(path), ' ', ...rest]);
