export type * from './common/types.js';
export { formatPairs } from './pairs/format.js';
export { parsePairs } from './pairs/parse.js';
export { readSet } from './read-set.js';
