// Tests and descriptions of values whose type cannot be trusted.
import type { CksError } from './error.js';
import { refusal } from './mention.js';

const LONGEST_QUOTE = 40;

/** Unlike `instanceof`, this also recognises arrays made in another frame or VM context. */
export const typeName = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

export const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

export const isPositiveCount = (value: unknown): value is number => isCount(value) && value > 0;

export function isList(value: unknown): value is ArrayLike<unknown> {
  return typeof value === 'object' && value !== null && 'length' in value && isCount(value.length);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !isList(value) && !(value instanceof Promise);
}

/** A key whose value is `undefined` counts as absent. */
export function presentKeys(record: Record<string, unknown>): string[] {
  return Object.keys(record).filter((key) => record[key] !== undefined);
}

function describe(value: unknown): string {
  if (typeof value === 'string') return `'${value.slice(0, LONGEST_QUOTE)}${value.length > LONGEST_QUOTE ? '…' : ''}'`;
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a Promise that has not been awaited';
  if (isList(value)) return `${typeName(value)}(${value.length})`;
  return isRecord(value) && typeName(value) !== 'Date' ? 'an object' : String(value);
}

export function mustBe(code: string, path: string, expected: string, actual: unknown): CksError {
  return refusal(code, path, `must be ${expected}, but it is ${describe(actual)}.`);
}
