import { outOfMemory } from './failures.js';

/** A new typed array, or a coded error in place of the engine's RangeError. */
export function allocate<T>(ArrayType: new (length: number) => T, length: number): T {
  try {
    return new ArrayType(length);
  } catch (cause) {
    throw outOfMemory(cause);
  }
}
