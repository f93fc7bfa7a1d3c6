export declare const keyPath: (path: string, key: string) => string;
export declare const cellPath: (path: string, row: number, column: string) => string;
