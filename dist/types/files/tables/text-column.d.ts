import type { Contents, Pace } from '../common/source.js';
import { type ChosenTable } from './choices.js';
export declare function readTextColumn(table: ChosenTable, pace: Pace): Promise<Contents<string>>;
