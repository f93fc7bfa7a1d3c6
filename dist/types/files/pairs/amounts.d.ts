import type { JoinedCell } from './joined.js';
/** Undefined for a column with any other text, or whose numbers read two ways. */
export declare function amountWriter(cells: JoinedCell[]): ((text: string) => {
    type: NumberConstructor;
    value: number;
    format: string;
} | undefined) | undefined;
