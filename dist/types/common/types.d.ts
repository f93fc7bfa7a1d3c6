/** A dense matrix, stored row by row. */
export interface Matrix {
    rows: number;
    cols: number;
    data: Float32Array;
}
/** Row i's entries are at offsets[i] up to, but not including, offsets[i + 1], heaviest first. */
export interface SparseMatrix {
    rows: number;
    cols: number;
    offsets: Int32Array;
    columns: Int32Array;
    weights: Float32Array;
}
/** A matrix stored row by row, or a list of rows of equal length. */
export type MatrixLike = {
    rows: number;
    cols: number;
    data: ArrayLike<number>;
} | ArrayLike<ArrayLike<number>>;
/** RGBA bytes, row by row. An `ImageData` fits. */
export interface Picture {
    width: number;
    height: number;
    data: Uint8Array | Uint8ClampedArray;
}
/** How the items of one set are compared with each other. */
export interface Similarity {
    /** Default 'auto', which suits the kind of set. */
    similarity?: 'auto' | 'linear' | 'cosine' | 'gaussian';
    /** The γ of the Gaussian kernel exp(−γ d²). Default: 1 / median squared distance. */
    gamma?: number;
}
/** Nodes are 0 to nodes − 1. */
export interface Graph {
    nodes: number;
    /** Weights default to 1, and repeated edges add up. An undirected graph lists each edge once. */
    edges: [from: number, to: number, weight?: number][];
    /** Default false. */
    directed?: boolean;
    /** A text for each node. Under 'auto', labels that are alike across the sets count as hints. */
    labels?: string[];
}
/**
 * Strings are read for what they hold: a column of '4 March 1980' is dates, and one of '-$1,200.50' is numbers. A list
 * of numbers is an embedding. null, undefined, NaN, '' and placeholders such as 'N/A' are empty cells.
 */
export type Cell = string | number | boolean | null | undefined | Date | ArrayLike<number> | Picture;
export type ColumnType = 'text' | 'number' | 'date' | 'embedding' | 'image';
/** A table. The two sides' columns may differ. */
export interface RecordSet {
    records: Record<string, Cell>[];
    /** Overrules what a column seems to hold. */
    types?: Record<string, 'text' | 'number' | 'date'>;
}
/** One side of a match. The two sides may differ in kind and in size. */
export type ObjectSet = ({
    documents: string[];
    /** 'auto' (default) counts parts of words too. 'words' is plain TF-IDF. */
    terms?: 'auto' | 'words';
} & Similarity) | ({
    images: Picture[];
    /** Every image is resampled to this size before they are compared. */
    size?: [width: number, height: number];
} & Similarity) | ({
    vectors: MatrixLike;
} & Similarity) | {
    distances: MatrixLike;
    gamma?: number;
} | {
    kernel: MatrixLike;
} | RecordSet | {
    graph: Graph;
};
export interface Progress {
    stage: string;
    /** Covers the whole call, never falls, and ends at 1. */
    fraction: number;
}
export interface RunOptions {
    /** Default 0. Within one release, equal input and seed give equal output. */
    seed?: number;
    /** The most threads the call may use. */
    threads?: number;
    /** An abort rejects the call at once, with the signal's reason. */
    signal?: AbortSignal;
    /** If this throws, the call stops and rejects with what was thrown. */
    onProgress?: (progress: Progress) => void;
}
export interface MatchOptions extends RunOptions {
    /**
     * 'auto' (default) is CKS followed by refinement. 'cks' is the paper's convex problem, solved to `tolerance`.
     * The rest are the methods that the paper compares with. They take no `known`, `forbidden` or `hints`.
     */
    method?: 'auto' | 'cks' | 'ks' | 'ks-p' | 'lsom' | 'manifold' | 'cca' | 'length';
    /**
     * For 'auto'. Default 'one-to-one'. 'many-to-one': several items of a may share an item of b. 'one-to-many': the
     * reverse.
     */
    pairing?: 'one-to-one' | 'many-to-one' | 'one-to-many';
    /** Pairs to keep, by index. They come back with confidence 1. `null`: the other item has no partner. */
    known?: [a: number | null, b: number | null][];
    /** Pairs never to make, by index. */
    forbidden?: [a: number, b: number][];
    /**
     * Evidence across the sets. true (the default under 'auto'): use what they visibly share. false (all that the
     * other methods take): use the structure within each set alone. A matrix: your own scores, with a row for each item
     * of a and a column for each item of b; higher is likelier. `{ pairs }`: your own scores for some pairs, with
     * no evidence for the rest.
     */
    hints?: boolean | MatrixLike | {
        pairs: [a: number, b: number, score: number][];
    };
    /**
     * For 'auto'. Words or phrases known to correspond, such as those that `glossary()` learned from another match.
     * They are used even with `hints: false`. Weights are relative, and default to 1.
     */
    glossary?: {
        a: string;
        b: string;
        weight?: number;
    }[];
    /** Pairs with a lower confidence are returned as unmatched. Default 0; 0.5 suits sets that overlap only partly. */
    minConfidence?: number;
    /**
     * 'fewest' (default) pairs as many items as it can. 'likely' leaves out a pair whose items probably have no partner,
     * but keeps one that is only unsure of which.
     */
    unmatched?: 'fewest' | 'likely';
    /** Whether to fill the result's dense `soft`. Default: true while both sets have at most 10,000 items. */
    soft?: boolean;
    /** For 'cks': stop once gap ≤ tolerance × objective, with a floor for exact matches. Default 0.01. */
    tolerance?: number;
    /** Running out of iterations is not an error: `report.converged` is then false. */
    maxIterations?: number;
}
export interface Pair {
    a: number;
    b: number;
    /** From 0 to 1: an estimate of the chance that the pair is right. */
    confidence: number;
}
export interface Warning {
    code: string;
    message: string;
}
export interface MatchReport {
    method: string;
    converged: boolean;
    iterations: number;
    /** The Hilbert-Schmidt independence criterion of the matched items. */
    hsic: number;
    /** Whether evidence across the sets shaped the result. */
    hintsUsed: boolean;
    /** Under 'cks': ‖KP − PL‖² at P = `soft`. */
    objective?: number;
    /** Under 'cks': a proven bound on objective − optimum. */
    gap?: number;
    /** What shaped the result, heaviest first, such as 'structure: words'. */
    evidence: {
        name: string;
        weight: number;
    }[];
    /** Of two tables: the headings of the columns that were compared, with how much they counted. */
    columns: {
        a: string;
        b: string;
        weight: number;
    }[];
    /** Under 'auto': an estimate of how many true pairs the sets hold. */
    overlap?: number;
    /** How many threads really ran. */
    threads: number;
    warnings: Warning[];
}
/** Plain data: it survives `structuredClone`. */
export interface MatchResult {
    /** Ordered by `a`, and then by `b`. One to one, unless `pairing` says otherwise. */
    pairs: Pair[];
    unmatchedA: number[];
    unmatchedB: number[];
    /**
     * Entry (i, j) is the weight of pairing a[i] with b[j]. Each item of the smaller set has weights that sum to 1,
     * or each item of the "many" side under such a `pairing`.
     * Items known to have no partner have no weight, and do not count towards a set's size.
     * It is 0 × 0 unless the option `soft` is true, as it is by default for sets of up to 10,000 items.
     */
    soft: Matrix;
    /** The soft match, cut to each item's likeliest partners on either side. A row need not sum to 1. */
    plan: SparseMatrix;
    /** False when the sets show no real correspondence. */
    reliable: boolean;
    report: MatchReport;
}
export interface Candidate {
    a: number;
    b: number;
    /** The pair's entry in `soft`, or in `plan` where `soft` is empty. */
    weight: number;
}
/** What `glossary`, `explain` and `fitMap` read of a `MatchResult`. A pair with no confidence counts as certain. */
export interface MatchedPairs {
    pairs: {
        a: number;
        b: number;
        confidence?: number;
    }[];
    reliable?: boolean;
}
export interface GlossaryEntry {
    a: string;
    b: string;
    /** From 0 to 1. Higher is surer. */
    weight: number;
}
/** Give the `glossary`, `pairing` and `hints` that the match had. */
export interface ExplainOptions extends RunOptions, Pick<MatchOptions, 'glossary' | 'pairing'> {
    hints?: boolean;
}
/** Each list comes heaviest first. The weights of `terms` and `neighbours` are from 0 to 1. */
export interface Explanation {
    /**
     * What each comparison added to the pair's log odds: a negative weight counts against it. Where two columns were
     * compared, `a` and `b` are their headings.
     */
    evidence: {
        name: string;
        weight: number;
        a?: string;
        b?: string;
    }[];
    /**
     * Words of a's item, each with the word of b's item that answers to it. Their case may differ from the text's.
     * With `columns`, `a` and `b` instead name two columns in which the records agree.
     */
    terms: {
        a: string;
        b: string;
        weight: number;
        columns?: boolean;
    }[];
    /** Other matched pairs that are near to both items. */
    neighbours: {
        a: number;
        b: number;
        weight: number;
    }[];
}
export interface GroupOptions extends RunOptions {
    /** Pairs of items, by index, that are the same thing. */
    known?: [number, number][];
    /** Pairs of items, by index, that are never in one group. */
    forbidden?: [number, number][];
    /** A less certain item stays alone. Default 0.5. */
    minConfidence?: number;
}
export interface Group {
    /** Two or more, in ascending order. */
    items: number[];
    /** That of the member least surely in it. */
    confidence: number;
}
/** Plain data: it survives JSON. */
export interface GroupResult {
    /** In the order of their first items. An item that is in none has no duplicate. */
    groups: Group[];
    /** The pairs worth a look, inside groups and across them, with a < b. */
    pairs: Pair[];
    report: Pick<MatchReport, 'evidence' | 'warnings'>;
}
/** Carries a vector x to (x − from) × matrix + to. Plain data: it survives JSON. */
export interface VectorMap {
    format: 'cks-map';
    version: 1;
    /** Of pairs left out of a trial fit, the share whose partner was then the nearest of b's vectors by cosine. */
    quality: number;
    pairsFitted: number;
    /** How many pairs `quality` rests on. */
    pairsTested: number;
    /** Whether x is first scaled to unit length. */
    normalise: boolean;
    from: number[];
    to: number[];
    /** A row for each column of a, and a column for each column of b. */
    matrix: number[][];
}
/** A grid, or a matrix with a row [x, y] for each place. There may be more places than items. */
export type LayoutTarget = {
    rows: number;
    cols: number;
} | {
    points: MatrixLike;
};
export interface LayoutOptions extends RunOptions {
    /** 'auto' (default) refines the convex solution. 'cks' only rounds it. 'ks' is Kernelized Sorting. */
    method?: 'auto' | 'cks' | 'ks';
}
export interface LayoutResult {
    /** Each item's place: on a grid, [column, row]; otherwise one of the target's points. */
    positions: [x: number, y: number][];
}
export interface AssignOptions {
    /** Find the greatest total instead of the least. */
    maximize?: boolean;
    /** An abort rejects the call at once, with the signal's reason. */
    signal?: AbortSignal;
}
export interface Assignment {
    /** Each row's column, or -1. */
    columns: Int32Array;
    /** The sum of the chosen entries. */
    cost: number;
}
