import { type Settings } from '../common/rules.js';
import type { AssignOptions, MatchOptions, Progress } from '../common/types.js';
import type { Controls, LayoutSettings, Pairing, RunSettings, SolverOptions } from '../protocol/messages.js';
declare const CONSTRAINTS: {
    known: import("../common/rules.js").Rule<unknown[]>;
    forbidden: import("../common/rules.js").Rule<unknown[]>;
};
export interface MatchSettings {
    solver: Omit<SolverOptions, 'known' | 'forbidden' | 'hints' | 'soft'>;
    /** This, `hints` and `soft` can be checked in full only once the sets' sizes are known. */
    constraints: Settings<typeof CONSTRAINTS>;
    hints: boolean | object;
    glossary: unknown[] | undefined;
    soft: boolean | undefined;
    /** Which of the solution's pairs the result holds. */
    keeping: Required<Pick<MatchOptions, 'minConfidence' | 'unmatched'>>;
    controls: Controls;
}
export declare function readMatchOptions(options: unknown): MatchSettings;
export declare function readLayoutOptions(options: unknown): {
    solver: LayoutSettings;
    controls: Controls;
};
export declare function readRunOptions(options: unknown, owner: string): {
    settings: RunSettings;
    controls: Controls;
};
export declare function readExplainOptions(options: unknown): {
    settings: {
        seed: number;
        threads: number;
        hints: boolean;
        pairing: Pairing;
    };
    controls: {
        signal: AbortSignal | undefined;
        onProgress: ((progress: Progress) => void) | undefined;
    };
    glossary: unknown[] | undefined;
};
export declare function readGroupOptions(options: unknown): {
    settings: {
        seed: number;
        threads: number;
        minConfidence: number;
    };
    constraints: {
        known: unknown[] | undefined;
        forbidden: unknown[] | undefined;
    };
    controls: {
        signal: AbortSignal | undefined;
        onProgress: ((progress: Progress) => void) | undefined;
    };
};
export declare function readAlignOptions(options: unknown): {
    glossary: unknown[] | undefined;
    known: unknown[] | undefined;
    settings: RunSettings;
    controls: {
        signal: AbortSignal | undefined;
        onProgress: ((progress: Progress) => void) | undefined;
    };
};
export declare function readAssignOptions(options: unknown): AssignOptions;
export declare function readCandidateOptions(options: unknown): {
    count?: number;
};
export {};
