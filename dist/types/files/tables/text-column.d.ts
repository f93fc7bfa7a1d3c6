import type { Contents, Reading } from '../common/source.js';
import { type ChosenTable } from './choices.js';
export declare function readTextColumn(given: ChosenTable, { pace, keepEmpty }: Reading): Promise<Contents<string>>;
