export interface DateParts {
    /** Year, month and day if `isSettled`, or else the three numbers as written. */
    numbers: [number, number, number];
    isSettled: boolean;
    /** Since midnight, in UTC if the cell gives its offset. */
    seconds: number;
}
export declare const isCompact: (text: string) => boolean;
export declare function partsOf(text: string): DateParts | undefined;
