export interface DateParts {
    /** Year, month and day if `isSettled`, or else the three numbers as written. A log may leave its year as `NO_YEAR`. */
    numbers: [number, number, number];
    isSettled: boolean;
    /** Since midnight, in UTC if the cell gives its offset. */
    seconds: number;
    /** The digits of a second's fraction, which may be more than a count of days can hold. */
    fraction: string;
}
/** A leap year, so that any day fits, and one that no cell can spell. */
export declare const NO_YEAR = 400;
export declare const isCompact: (text: string) => boolean;
export declare function partsOf(text: string): DateParts | undefined;
