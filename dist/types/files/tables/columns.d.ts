import type { Row } from './row.js';
export declare const SAMPLE_ROWS = 200;
export declare const isNameHeading: (heading: string) => boolean;
export declare const isTextHeading: (heading: string) => boolean;
export declare const isDescriptionHeading: (heading: string) => boolean;
export declare const isIdHeading: (heading: string) => boolean;
export declare const isQualifiedIdHeading: (heading: string) => boolean;
export declare const isKnownHeading: (heading: string) => boolean;
export declare const sameHeading: (first: string, second: string) => boolean;
export declare const columnName: (header: string[] | undefined, index: number) => string;
export interface Column {
    index: number;
    holds: 'numbers' | 'lists' | 'labels' | 'prose' | 'nothing';
}
export interface Columns {
    header?: string[];
    rows: Row[];
    columns: Column[];
    /** What the caller named. */
    chosen?: {
        id?: Column | false;
        used?: Column[];
    };
}
export declare const isWordy: ({ holds }: Column) => boolean;
export declare function describeColumns(rows: Row[], width: number): Column[];
export declare function findEdgeColumns(header?: string[]): {
    ends: number[];
    weight?: number;
} | undefined;
