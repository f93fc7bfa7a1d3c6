import type { Written } from './written.js';
/** Which of a column's distinct cells stand for no value. */
export declare function findPlaceholders(cells: Written[]): number[];
