export { formatPairs } from './pairs/format.js';
export { parsePairs } from './pairs/parse.js';
export { readSet } from './read-set.js';
export type * from './types.js';
