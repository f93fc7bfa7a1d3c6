import type { PairNames, ParsedPairs } from '../common/types.js';
import type { OutputColumn } from '../writing/columns.js';
import type { ListedPair, NamedPair } from './types.js';
export type Decisions = Partial<Pick<ParsedPairs, 'known' | 'forbidden'>>;
export declare const decisionsRule: import("../../common/rules.js").Rule<Partial<Pick<ParsedPairs, "forbidden" | "known">>>;
/** The pairs as the decisions leave them: with every known pair, and with none that a decision rules out. */
export declare function applyDecisions(pairs: ListedPair[], { known, forbidden }?: Decisions): ListedPair[];
/** By name, they hold when files are added or come in another order. */
export declare function nameDecisions({ known, forbidden }: Decisions, names: PairNames): {
    known: NamedPair[];
    forbidden: NamedPair[];
};
export declare const keyOf: ({ a, b }: NamedPair) => string;
/** In CSV they have columns of their own, so that `a` and `b` hold no rejected pair. */
export declare function decisionColumns(decisions: Decisions, names: PairNames): OutputColumn<NamedPair>[];
