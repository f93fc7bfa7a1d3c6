declare const SIGNATURES: {
    png: RegExp;
    webp: RegExp;
    bmp: RegExp;
    tiff: RegExp;
    heic: RegExp;
};
type Container = keyof typeof SIGNATURES;
type Bytes = Uint8Array<ArrayBuffer>;
export declare function containerOf(bytes: Uint8Array): Container | undefined;
export declare function withoutColourHints(png: Bytes): Bytes[];
/** Most browsers ignore a WebP's EXIF orientation. It is taken out, so that none applies it a second time. */
export declare function takeOrientation(webp: Bytes): {
    upright: Bytes;
    orientation: number;
};
export {};
