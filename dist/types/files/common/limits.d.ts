export declare const FILE_LIMITS: {
    /** A full set, and as many again that are left out. */
    files: number;
    /** Each takes up to 100 KB once read. `match` takes half as many, so a caller may still choose among them. */
    images: number;
    /** Of one file. Twice this would not fit in a JavaScript string. */
    bytes: number;
    /** Of a .npy file: the largest matrix in doubles, and its header. */
    arrayBytes: number;
    /** The rows that a table may have beside its items. */
    titles: number;
    /** Of a table: the largest matrix, and its names. JSON lines have a cell for every field that any line has. */
    cells: number;
    /** What unpacking may add to an archive's size. Photos add nothing, so an archive of them can be of any size. */
    unpackedGrowth: number;
    /** A folder's archive, unlike a document's, is unpacked a file at a time. It may instead add this many times its size. */
    unpackedRatio: number;
    /** A sharp thumbnail, and more than the image kernels use. */
    longestSide: number;
};
