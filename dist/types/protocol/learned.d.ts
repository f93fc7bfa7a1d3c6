import type { Explanation, GlossaryEntry } from '../common/types.js';
import type { DenseMatrix } from '../matrices/matrix.js';
import type { MatrixSet } from '../sets/matrix-set.js';
import type { SetSnapshot } from '../sets/object-set.js';
import type { Pairing, RunSettings } from './messages.js';
export interface Matched {
    /** a₀, b₀, a₁, b₁, … most confident first. */
    pairs: Int32Array;
    /** How many of them are confident. */
    sure: number;
}
/** Lists of weighted pairs, end to end. List k is entries offsets[k] up to offsets[k + 1]. */
export interface Reasons {
    offsets: Int32Array;
    pairs: Int32Array;
    weights: Float32Array;
}
export interface ExplainSettings extends RunSettings {
    hints: boolean;
    pairing: Pairing;
}
/** The matrices have a row for each pair that was asked about, and a column for each comparison. */
export interface ItemReasons {
    neighbours: Reasons;
    /** `a` and `b` are headings, where two columns are compared. */
    comparisons: {
        name: string;
        a?: string;
        b?: string;
    }[];
    /** What the comparison adds to the pair's log odds. */
    weights: Float32Array;
    /** From 0 to 1: how far the two cells agree. */
    agrees: Float32Array;
}
/** y = (x − from) × matrix + to, where `from` and `to` are single rows. */
export interface PackedMap {
    normalise: boolean;
    from: DenseMatrix;
    matrix: DenseMatrix;
    to: DenseMatrix;
}
type Sets<Set = SetSnapshot> = {
    a: Set;
    b: Set;
};
export type LearnedJob = {
    options: RunSettings;
} & (({
    task: 'glossary';
    matched: Matched;
} & Sets) | ({
    task: 'explain';
    matched: Matched;
    asked: Int32Array;
    glossary: GlossaryEntry[];
    options: ExplainSettings;
} & Sets) | ({
    task: 'fitMap';
    pairs: Int32Array;
} & Sets<MatrixSet<'vectors'>>) | {
    task: 'applyMap';
    map: PackedMap;
    vectors: DenseMatrix;
});
export interface LearnedAnswers {
    glossary: {
        entries: GlossaryEntry[];
    };
    explain: {
        explanations: Explanation[];
    };
    fitMap: PackedMap & {
        quality: number;
        pairsFitted: number;
        pairsTested: number;
    };
    applyMap: DenseMatrix;
}
export {};
