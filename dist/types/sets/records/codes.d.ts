import { type Tally } from './tally.js';
import type { Written } from './written.js';
export declare const holdsCodes: (column: Tally) => boolean;
/** Whether cells that could be read as amounts are codes. */
export declare function holdsNumericCodes(column: Tally): boolean;
/** The 0 of '+44 (0)20' is not dialled. A cell that is no code stays as it is. */
export declare function spellCode(cell: Written): string;
