import type { Slices, Source } from './source.js';
interface ArchiveEntry extends Source {
    /** Its bytes are then the path that it leads to. */
    isLink: boolean;
}
interface ArchiveOptions {
    /** Of the names that are not UTF-8. Default: code page 437, as the format prescribes. */
    nameEncoding?: string;
    /** What unpacking may add to the archive's size, in bytes. */
    growth?: number;
}
export declare const loadZip: () => Promise<typeof import("@zip.js/zip.js/lib/zip-core-native.js")>;
/**
 * Lists a zip archive without unpacking it. The stated sizes can be trusted, because zip.js stops unpacking an entry
 * that outgrows its own.
 */
export declare const listArchive: (archive: Slices, options?: ArchiveOptions) => Promise<ArchiveEntry[]>;
export {};
