import { type Kind } from './kind.js';
import { type MatrixSet } from './matrix-set.js';
export declare const vectors: Kind<MatrixSet<'vectors'>>;
