import type { Picture } from '../common/types.js';
import type { Source } from './common/source.js';
export declare function readImage(source: Source): Promise<Picture>;
