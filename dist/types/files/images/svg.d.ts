/** Decoders disagree on the size of a drawing that states none, and sharp would draw a viewBox of 1 × 1 as one pixel. */
export declare function withStatedSize(svg: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>>;
