import type { Pace } from '../common/source.js';
/**
 * The text that a reader of the page sees, with a blank line between blocks. Style sheets are not applied, and the
 * readings above ruby text are left out, so that its words stay whole.
 */
export declare function visibleText(html: string, pace: Pace): Promise<string>;
