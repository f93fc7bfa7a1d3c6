import type { ChosenTable } from './choices.js';
import { type Column } from './columns.js';
export type TableKind = 'documents' | 'numbers' | 'records' | 'graph';
/** More columns of numbers than this are one vector, and not each a fact of its own. */
export declare const MOST_ATTRIBUTES = 12;
export declare function kindOfTable(table: ChosenTable): TableKind;
/** Nodes are not fractions, and come again at either end of other edges. */
export declare function holdNodes(ends: Column[]): boolean;
