import type { Shape } from '../matrices/matrix.js';
/** Whether the result gets the dense `soft`. */
export declare function chooseSoft(asked: boolean | undefined, { rows, cols }: Shape): boolean;
