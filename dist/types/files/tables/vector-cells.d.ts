/** Empty if the cell holds no list, and with NaN for each missing number. */
export declare function parseList(cell: string): number[];
