import type { ColumnType, RecordSet } from './common/types.js';
/** What `match` and `group` take each column to hold. A column that is empty throughout is 'text'. */
export declare function columnTypes(set: RecordSet): Record<string, ColumnType>;
