import type { Value } from './columns.js';
/** Undefined for a column with any other text, or whose numbers read two ways. */
export declare function amountWriter(cells: Value[]): ((text: Value) => {
    type: NumberConstructor;
    value: number;
    format: string;
} | undefined) | undefined;
