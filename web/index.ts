export { assign } from './assign.js';
export { candidates } from './candidates.js';
export { CksError } from './error.js';
export { layout } from './layout.js';
export { match } from './match.js';
export type * from './types.js';
