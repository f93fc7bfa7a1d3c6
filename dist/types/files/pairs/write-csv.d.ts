/** CSV in which a spreadsheet finds no formula. Only from the column `firstOfData` on is a negative number left as one. */
export declare function writeCsv(rows: Iterable<string[]>, firstOfData?: number): Promise<string>;
