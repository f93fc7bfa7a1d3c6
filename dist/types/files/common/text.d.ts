/** In a browser this is its own decoder. Node's reads the quotation marks and € of Windows-1252 wrongly. */
export declare const loadDecoder: () => Promise<typeof import("@exodus/bytes/encoding-browser.js")>;
export declare function checkEncoding(label: string, path: string): Promise<void>;
/** A byte-order mark overrules `encoding`, and is dropped. Every line ends with \n. */
export declare function decodeText(bytes: Uint8Array, encoding?: string): Promise<string>;
/** As a browser does it: `encoding` overrules the one that the page declares. */
export declare function decodeHtml(bytes: Uint8Array, encoding?: string): Promise<string>;
export declare const evenLineEnds: (text: string) => string;
export declare const isBlank: (text: string) => boolean;
