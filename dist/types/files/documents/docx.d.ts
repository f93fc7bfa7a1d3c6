export declare function docxToHtml(bytes: Uint8Array<ArrayBuffer>): Promise<string>;
