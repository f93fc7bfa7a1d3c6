import type { ChosenTable } from './choices.js';
export type TableKind = 'documents' | 'numbers' | 'records' | 'graph';
export declare function kindOfTable(table: ChosenTable): TableKind;
/** Whether a table that is read as something else may list edges: its nodes come again, at either end. */
export declare function mayListEdges(table: ChosenTable): boolean;
