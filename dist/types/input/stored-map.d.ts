import type { VectorMap } from '../common/types.js';
import type { LearnedAnswers, PackedMap } from '../protocol/learned.js';
export declare function storeMap({ from, matrix, to, ...facts }: LearnedAnswers['fitMap']): VectorMap;
export declare function readMap(map: unknown): PackedMap;
