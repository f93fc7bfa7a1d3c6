import type { Picture } from '../../common/types.js';
export declare function decodeImage(bytes: Uint8Array<ArrayBuffer>, _isSvg: boolean): Promise<Picture>;
