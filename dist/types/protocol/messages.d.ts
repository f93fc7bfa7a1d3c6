import type { CksError } from '../common/error.js';
import type { Assignment, GlossaryEntry, LayoutOptions, MatchOptions, MatchReport, Progress, RunOptions } from '../common/types.js';
import type { DenseMatrix, Shape } from '../matrices/matrix.js';
import type { KnownLinks } from '../sentences/input.js';
import type { AlignResult, TextPair } from '../sentences/types.js';
import { type SetSnapshot } from '../sets/object-set.js';
import type { LearnedAnswers, LearnedJob } from './learned.js';
export type Method = NonNullable<MatchOptions['method']>;
export type Pairing = NonNullable<MatchOptions['pairing']>;
/** What stays on the calling thread. */
export type Controls = Pick<RunOptions, 'signal' | 'onProgress'>;
export interface RunSettings {
    /** Unsigned, 32 bits. */
    seed: number;
    /** 0 asks for what the platform allows. */
    threads: number;
}
export interface SparseHints {
    /** a₀, b₀, a₁, b₁, … in ascending order, with no repeat. */
    pairs: Int32Array<ArrayBuffer>;
    /** Finite, and one for each pair. */
    scores: Float64Array<ArrayBuffer>;
}
export interface SolverOptions extends RunSettings {
    method: Method;
    pairing: Pairing;
    tolerance: number;
    /** 0 asks for the method's default. */
    maxIterations: number;
    /** a₀, b₀, a₁, b₁, … with -1 for no partner. Only an item that `pairing` lets others share appears twice. */
    known: Int32Array;
    /** a₀, b₀, a₁, b₁, … in ascending order, with no repeat and no known pair. */
    forbidden: Int32Array;
    /** A matrix has a row for each item of a, and a column for each item of b. */
    hints: boolean | DenseMatrix | SparseHints;
    /** Whether to fill the solution's `soft`. */
    soft: boolean;
}
export interface Solution extends Omit<MatchReport, 'method'> {
    /** a₀, b₀, a₁, b₁, … in ascending order. */
    pairs: Int32Array;
    /** For each pair. */
    confidence: Float32Array;
    /** For each pair, the chance that its items have some partner. */
    partnered: Float32Array;
    /** Empty unless it was asked for. */
    soft: Float32Array<ArrayBuffer>;
    /** A row for each item of a. */
    plan: {
        offsets: Int32Array<ArrayBuffer>;
        columns: Int32Array<ArrayBuffer>;
        weights: Float32Array<ArrayBuffer>;
    };
    reliable: boolean;
}
export interface GroupSettings extends RunSettings {
    /** Both are a₀, b₀, a₁, b₁, … in ascending order, with a < b and no repeat. They do not contradict each other. */
    known: Int32Array;
    forbidden: Int32Array;
    minConfidence: number;
}
export interface Grouping extends Pick<MatchReport, 'evidence' | 'warnings'> {
    /** For each item, the number of its group, or -1 if it is alone. */
    groups: Int32Array;
    /** For each item, how surely it is in its group. */
    confidence: Float32Array;
    /** a₀, b₀, a₁, b₁, … with a < b. */
    pairs: Int32Array;
    /** For each pair. */
    chances: Float32Array;
}
export interface LayoutSettings extends RunSettings {
    method: NonNullable<LayoutOptions['method']>;
}
/** A grid, or finite points in two columns. Either has a place for every item. */
export type Places = Shape | {
    points: DenseMatrix;
};
export interface Placement {
    /** For each item: row × cols + column on a grid, or else a row of the points. */
    places: Int32Array;
}
export type Job = {
    task: 'match';
    a: SetSnapshot;
    b: SetSnapshot;
    glossary: GlossaryEntry[];
    options: SolverOptions;
} | {
    task: 'group';
    set: SetSnapshot;
    options: GroupSettings;
} | {
    task: 'layout';
    set: SetSnapshot;
    target: Places;
    options: LayoutSettings;
} | {
    task: 'assign';
    costs: DenseMatrix;
    maximize: boolean;
} | {
    task: 'align';
    texts: TextPair[];
    glossary: GlossaryEntry[];
    known: KnownLinks;
    options: RunSettings;
} | LearnedJob;
export type Answer<J extends Job = Job> = ({
    match: Solution;
    group: Grouping;
    layout: Placement;
    assign: Assignment;
    align: AlignResult;
} & LearnedAnswers)[J['task']];
export interface CoreCode {
    module: WebAssembly.Module;
    /** Present when `module` takes a shared memory. `plainBinary` is for a worker that cannot get one. */
    threading?: {
        pages: WebAssembly.MemoryDescriptor;
        helper: WebAssembly.Module;
        plainBinary: Uint8Array<ArrayBuffer>;
    };
}
/** The one message that a helper thread gets. It answers 'ready' once it has started, or has failed to. */
export interface HelpRequest {
    type: 'help';
    module: WebAssembly.Module;
    memory: WebAssembly.Memory;
    /** On shared memory. A helper sets the entry for its thread to 1 as it starts to take tasks. */
    started: Int32Array;
    /** Counted from 1. */
    thread: number;
    /** Leads to the calling thread: after a helper's trap, the worker would wait for its task for ever. */
    alarm: MessagePort;
}
/** A worker gets the compiled code once, then one job at a time. */
export type Request = {
    type: 'load';
    code: CoreCode;
} | {
    type: 'job';
    job: Job;
};
/** `reusable` is false when the worker should be replaced before the next job. */
export type Reply = {
    type: 'started';
} | {
    type: 'helper';
    alarm: MessagePort;
} | {
    type: 'progress';
    progress: Progress;
} | {
    type: 'answer';
    answer: Answer;
    reusable: boolean;
} | {
    type: 'error';
    code: string;
    parts: CksError['parts'];
    reusable: boolean;
};
/** A job owns its arrays, so they move to the worker without a second copy. */
export declare function buffersOfJob(job: Job): ArrayBuffer[];
export declare function buffersOfAnswer(answer: Answer): ArrayBuffer[];
