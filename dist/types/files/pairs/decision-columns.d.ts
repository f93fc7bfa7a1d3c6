import type { PairNames, ParsedPairs } from '../common/types.js';
import type { OutputColumn } from '../writing/columns.js';
import type { ListedPair, NamedPair, NamedRow } from './types.js';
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
/** `decision` marks a known row. `rejected`, `rejected 2` and so on name the partners forbidden to the row's `a`. */
export declare function decisionColumns(decisions: Decisions, names: PairNames): OutputColumn<NamedPair>[];
/** The decisions among `rows`, if the header has the columns for them. An empty cell is null. */
export declare function readDecisionColumns(header: string[], rows: NamedRow[], cellAt: (position: number, column: number) => string | null): NamedRow[] | undefined;
