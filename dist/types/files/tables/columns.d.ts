import type { Row } from './row.js';
export declare const SAMPLE_ROWS = 200;
export declare const isNameHeading: (heading: string) => boolean;
export declare const isTextHeading: (heading: string) => boolean;
export declare const isKeyHeading: (heading: string) => boolean;
export declare const isAxisHeading: (heading: string) => boolean;
export declare const isKnownHeading: (heading: string) => boolean;
export declare const sameHeading: (first: string, second: string) => boolean;
/** The first row that has all the `wanted` headings, in lower case, and the rows below it. */
export declare function underHeadings(rows: Row[], wanted: string[]): {
    headings: string[];
    body: Row[];
} | undefined;
export interface Column {
    index: number;
    /** Empty if it has none. */
    heading: string;
    /** What callers know it by, such as "column 3" or "tag (2)". */
    name: string;
    holds: 'numbers' | 'lists' | 'labels' | 'prose' | 'nothing';
    /** Its first cells that are not missing. */
    sample: string[];
}
export declare const columnName: ({ heading, index }: Column) => string;
export declare const cellOf: ({ cells }: Row, { index }: Column) => string;
/** Dates, amounts and codes have letters too, but few beside their digits. */
export declare function isText({ heading, holds, sample }: Column): boolean;
export declare function describeColumns(rows: Row[], header: string[]): Column[];
export declare const usualListLength: (cells: string[]) => number;
export declare function findEdgeColumns(header?: string[]): {
    ends: number[];
    weight?: number;
} | undefined;
