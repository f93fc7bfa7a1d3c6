import { Row } from './row.js';
export interface Sheet {
    name: string;
    isHidden: boolean;
    /** Those that are not empty. */
    rows: Row[];
}
/** A formula gives the value that was saved with it. */
export declare function readSheets(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]>;
