import type { Contents, Reading } from '../common/source.js';
export declare function splitText(text: string, split: Reading['split']): Contents<string>;
