import { type Kind } from './kind.js';
import { type MatrixSet } from './matrix-set.js';
export declare const distances: Kind<MatrixSet<'distances'>>;
export declare const kernel: Kind<MatrixSet<'kernel'>>;
