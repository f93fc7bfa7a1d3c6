export interface DateParts {
    /** Year, month and day if `isSettled`, or else the three numbers as written. */
    numbers: [number, number, number];
    isSettled: boolean;
    /** Since midnight, in UTC if the cell gives its offset. */
    seconds: number;
    /** The digits of a second's fraction, which may be more than a count of days can hold. */
    fraction: string;
}
export declare const isCompact: (text: string) => boolean;
export declare function partsOf(text: string): DateParts | undefined;
