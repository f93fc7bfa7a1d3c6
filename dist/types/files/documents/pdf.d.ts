import type { Pace } from '../common/source.js';
export declare function pdfText(bytes: Uint8Array, pace: Pace): Promise<string>;
