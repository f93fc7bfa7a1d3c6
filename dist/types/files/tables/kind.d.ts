import { type Columns } from './columns.js';
export type TableKind = 'documents' | 'numbers' | 'records' | 'graph';
/** Programs rely on a table being documents or vectors, so the other kinds take only what those two cannot read. */
export declare function kindOfTable(table: Columns): TableKind;
/** A field of text with others beside it is the usual form of a corpus, so in JSON lines that stays documents. */
export declare function kindOfLines(table: Columns): TableKind;
export declare function isNumeric(table: Columns): boolean;
