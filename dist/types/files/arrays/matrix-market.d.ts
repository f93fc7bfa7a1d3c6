import type { Pace } from '../common/source.js';
import { type NumberArray } from './matrix-rows.js';
export declare const isMatrixMarket: (text: string) => boolean;
export declare function parseMatrixMarket(text: string, pace: Pace): Promise<NumberArray>;
