import type { Shape } from '../matrices/matrix.js';
import type { Pairing, SolverOptions } from '../protocol/messages.js';
export declare function readConstraints({ known, forbidden }: {
    known?: unknown[];
    forbidden?: unknown[];
}, shape: Shape, pairing: Pairing): Pick<SolverOptions, 'known' | 'forbidden'>;
