import { type Sheet } from './workbook.js';
/** Undefined if the bytes are not a workbook's. */
export declare function sheetsIfWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[] | undefined>;
