/** Puts "2" before "10", whatever the user's locale. */
export declare function compareNames(first: string, second: string): number;
/** The folders that every path starts with, including the last slash. */
export declare function sharedFolder(paths: string[]): string;
/** Numbers the repeats, as in "cat (2)". A name that occurs once is never changed. */
export declare function makeUnique(names: string[]): string[];
/** The fields that any of the records has, in the order of their first appearance. */
export declare function headingsOf(records: object[]): string[];
