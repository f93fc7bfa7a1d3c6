import type { Column } from './columns.js';
export interface Span {
    least: number;
    most: number;
}
/** It looks at a sample, and only when asked, since most columns leave no doubt. */
export declare class Counterpart {
    #private;
    constructor(columns?: Column[]);
    /** In days, for each column of dates, the narrowest first. */
    get dates(): Span[];
    get numbers(): Span[];
}
