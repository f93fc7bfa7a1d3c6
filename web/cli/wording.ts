// The library words each refusal. The command only supplies its own names for the places that one mentions.
import { basename } from 'node:path';
import { CksError, type Mention } from '../common/error.js';

/** A set as the user knows it. */
interface NamedSet {
  path: string;
  names: string[];
}

export interface Naming {
  /** By the library's name for the argument. */
  sets?: Record<string, NamedSet>;
  /** For the arguments whose flag has another name, such as `--grid` for `target`. */
  flags?: Record<string, string>;
}

const OPTION = 'options.';

/** `minConfidence` is `--min-confidence`. */
export const flagOf = (option: string): string => `--${option.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

function nameOf({ text, argument, item, column }: Mention, { sets, flags }: Naming): string {
  const set = sets?.[argument];
  if (!set) return flags?.[argument] ?? (argument.startsWith(OPTION) ? flagOf(argument.slice(OPTION.length)) : text);
  if (item === undefined) return set.path;
  return `${column === undefined ? '' : `number ${column + 1} of `}"${set.names[item]}" in ${set.path}`;
}

/** The library starts what it says of a file with the file's name. After `path`, that would name the file twice. */
export function within(path: string, text: string): string {
  const name = `${basename(path)}: `;
  return text.startsWith(name) ? text.slice(name.length) : text;
}

/** For `catch`: throws a refusal again in the user's terms, after the `path` that it concerns, if any. */
export function reword(naming: Naming, path?: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof CksError)) throw error;
    const parts = error.parts.map((part) => (typeof part === 'string' ? part : nameOf(part, naming)));
    throw new CksError(error.code, path ? [`${path}: `, ...parts.map((part) => within(path, part))] : parts);
  };
}

/** For `catch`: puts the file that a refusal concerns in front of it. */
export const blame = (path: string, naming: Naming = {}) => reword(naming, path);
