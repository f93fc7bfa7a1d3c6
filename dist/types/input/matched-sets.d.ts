import type { Shape } from '../matrices/matrix.js';
import type { Matched } from '../protocol/learned.js';
import type { SetSnapshot } from '../sets/object-set.js';
interface MatchedSets {
    sets: {
        a: SetSnapshot;
        b: SetSnapshot;
    };
    sizes: Shape;
    matched: Matched;
}
/** Checks and copies two sets and their match. */
export declare function snapshotMatch(a: unknown, b: unknown, result: unknown): MatchedSets;
export {};
