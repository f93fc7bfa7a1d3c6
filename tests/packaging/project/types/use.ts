import { CksError, type MatchResult, match } from 'convex-kernelized-sorting';
import { formatPairs, readSet } from 'convex-kernelized-sorting/files';

const { set, names } = await readSet('folder');
const result: MatchResult = await match(set, { vectors: [[0], [1]] }, { method: 'cks' });

export const table: string = await formatPairs(result, { a: names, b: names });
export const codeOf = (error: unknown): string => (error instanceof CksError ? error.code : '');

// These fail to fail if the types have decayed to `any`.
// @ts-expect-error
await match(set, set, { method: 'no such method' });
// @ts-expect-error
await readSet(1);
