export { assign } from './assign.js';
export { candidates } from './candidates.js';
export { CksError, type Mention } from './common/error.js';
export type * from './common/types.js';
export { explain } from './explain.js';
export { glossary } from './glossary.js';
export { layout } from './layout.js';
export { match } from './match.js';
export { applyMap, fitMap } from './vector-map.js';
