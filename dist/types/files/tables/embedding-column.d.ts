import { type Column, type Columns } from './columns.js';
/** The column whose lists stand for their rows. Lists of tags and tokens differ in length. */
export declare function findEmbedding(table: Columns): Column | undefined;
