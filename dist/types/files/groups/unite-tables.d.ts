import type { RecordSet, RunOptions } from '../../common/types.js';
type Rows = RecordSet['records'];
export declare function uniteTables(rows: Rows, files: {
    items: number;
}[], controls: RunOptions): Promise<Rows>;
export {};
