import type { CksError } from './error.js';
/** Unlike `instanceof`, this also recognises arrays made in another frame or VM context. */
export declare const typeName: (value: unknown) => string;
export declare const isCount: (value: unknown) => value is number;
export declare const isPositiveCount: (value: unknown) => value is number;
export declare function isList(value: unknown): value is ArrayLike<unknown>;
export declare function isRecord(value: unknown): value is Record<string, unknown>;
/** A key whose value is `undefined` counts as absent. */
export declare function presentKeys(record: Record<string, unknown>): string[];
export declare function mustBe(code: string, path: string, expected: string, actual: unknown): CksError;
