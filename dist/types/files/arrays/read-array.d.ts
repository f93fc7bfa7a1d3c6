import type { Contents, Reading } from '../common/source.js';
export declare function readNpy(bytes: Uint8Array<ArrayBuffer>, reading: Reading): Promise<Contents<Float64Array>>;
/** Both formats announce themselves, under any name. Undefined for other text, unless its name says `isArray`. */
export declare function readArrayText(text: string, isArray: boolean, reading: Reading): Promise<Contents<Float64Array> | undefined>;
