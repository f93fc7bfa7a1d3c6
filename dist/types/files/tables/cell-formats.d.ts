/** Gives the text of a cell that holds no string, from its stored value, its style `s` and its type `t`. */
export type CellFormat = (stored: string, attributes: {
    s?: string;
    t?: string;
}) => string;
export declare function loadCellFormats(styles: (string | number)[], isFrom1904: boolean): Promise<CellFormat>;
