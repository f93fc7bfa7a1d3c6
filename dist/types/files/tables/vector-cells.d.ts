export declare const isList: (cell: string) => boolean;
/** Empty if the cell holds no list, and with NaN for each missing number. */
export declare const parseList: (cell: string) => number[];
/** NumPy and PyTorch print only the ends of a long array. */
export declare const isShortened: (cell: string) => boolean;
