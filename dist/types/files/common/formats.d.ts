import type { Skipped } from './types.js';
declare const EXTENSIONS: {
    text: string[];
    html: string[];
    pdf: string[];
    docx: string[];
    json: string[];
    table: string[];
    workbook: string[];
    gettext: string[];
    npy: string[];
    array: string[];
    image: string[];
    zip: string[];
};
export type Format = keyof typeof EXTENSIONS;
export declare const isLitter: (path: string) => boolean;
export declare const hidden: (name: string) => Skipped;
export declare const extensionOf: (path: string) => string;
export declare const formatOf: (path: string) => Format | undefined;
/** What to do with a file of a well-known format that no reader takes. */
export declare const conversionFor: (path: string) => string | undefined;
export {};
