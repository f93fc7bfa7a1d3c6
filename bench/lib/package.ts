import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What the working tree, the released commit and the in-process core all offer. */
export type Package = typeof import('convex-kernelized-sorting');
export type Match = Package['match'];
