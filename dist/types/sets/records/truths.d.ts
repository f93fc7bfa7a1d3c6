import type { Column } from './columns.js';
import type { Tally } from './tally.js';
/** Gives no spellings for any other column. */
export declare function spellTruths({ cells }: Tally): string[] | undefined;
/** A blank box means no, but only in a row with a tick elsewhere: the others may never have been asked. */
export declare function withBoxesFilled(columns: Column[]): Column[];
