// Checks a record of settings against a table with one rule for each.
import { refusal } from './mention.js';
import { isPositiveCount, isRecord, mustBe, presentKeys } from './values.js';

export interface Rule<T> {
  /** Completes the sentence "… must be". */
  expected: string;
  accepts(value: unknown): value is T;
}

export type Rules = Record<string, Rule<unknown>>;

export type Settings<R> = { [Name in keyof R]?: R[Name] extends Rule<infer T> ? T : never };

export function rule<T>(expected: string, accepts: (value: unknown) => boolean): Rule<T> {
  return { expected, accepts: (value): value is T => accepts(value) };
}

export function oneOf<const T>(...choices: T[]): Rule<T> {
  const names = choices.map((choice) => (typeof choice === 'string' ? `'${choice}'` : String(choice)));
  return rule(names.join(' or '), (value) => choices.includes(value as T));
}

export const positiveInteger = rule<number>('a positive integer', isPositiveCount);

export const positiveNumber = rule<number>(
  'a finite number above 0',
  (value) => typeof value === 'number' && value > 0 && value < Infinity,
);

export function readSetting<T>(value: unknown, path: string, { accepts, expected }: Rule<T>): T | undefined {
  if (value === undefined || accepts(value)) return value;
  throw mustBe('invalid-option', path, expected, value);
}

/** Returns a checked copy. `owner` names what the settings belong to, for the refusal of an unknown one. */
export function readSettings<R extends Rules>(given: unknown, path: string, rules: R, owner: string): Settings<R> {
  if (given === undefined) return {};
  if (!isRecord(given)) throw mustBe('invalid-option', path, 'an object', given);

  const names = Object.keys(rules);
  const unknown = presentKeys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const remedy = names.length > 0 ? `Remove it, or use one of: ${names.join(', ')}.` : 'Remove it.';
    throw refusal('invalid-option', `${path}.${unknown}`, `is not an option of ${owner}. ${remedy}`);
  }
  const entries = names.map((name) => [name, readSetting(given[name], `${path}.${name}`, rules[name])]);
  return Object.fromEntries(entries);
}
