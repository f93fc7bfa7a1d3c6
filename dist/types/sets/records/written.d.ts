import type { RecordSet } from '../../common/types.js';
export type WrittenType = NonNullable<RecordSet['types']>[string];
export type Written = string | number;
export interface WrittenColumn {
    name: string;
    type: 'written';
    /** By the set's `types`. */
    demanded?: WrittenType;
    distinct: Written[];
    /** For each row, an index into `distinct`, or -1. */
    cells: Int32Array<ArrayBuffer>;
}
export declare class WrittenCells {
    #private;
    count: number;
    characters: number;
    firstRow: number;
    constructor(rows: number);
    add(row: number, cell: Written): void;
    addDate(row: number, date: Date): void;
    column(name: string, demanded?: WrittenType): WrittenColumn;
}
