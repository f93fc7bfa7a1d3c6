export declare const SIDES: readonly ['a', 'b'];
export declare const HEADER: string[];
export declare const JSON_FORMAT: {
    format: string;
    version: number;
};
export declare const escapeName: (name: string) => string;
export declare const unescapeName: (cell: string) => string;
