import { refusal } from '../../common/mention.js';
import { oneOf, readSettings } from '../../common/rules.js';
import type { MatchReport } from '../../common/types.js';
import type { PairNames } from '../common/types.js';
import { HEADER, JSON_FORMAT } from './cells.js';
import { writeCsv } from './write-csv.js';

/** A pair that a person made has no confidence. */
type ListedPair = { a: number; b: number; confidence?: number };

type Row = { a: string | null; b: string | null; confidence: number | null };

const CSV_DECIMALS = 4;

/** Writes a result as a table of pairs, which `parsePairs` reads back. Every item appears. Default: CSV. */
export async function formatPairs(
  result: { pairs: ListedPair[]; reliable: boolean; report: Partial<MatchReport> },
  names: PairNames,
  options?: { format?: 'csv' | 'json' },
): Promise<string> {
  const { format } = readSettings(options, 'options', { format: oneOf('csv', 'json') }, 'formatPairs()');
  const pairs = listRows(result.pairs, names);
  if (format === 'json') {
    return `${JSON.stringify({ ...JSON_FORMAT, pairs, reliable: result.reliable, report: result.report }, null, 2)}\n`;
  }
  const rows = pairs.map(({ a, b, confidence }) => [a ?? '', b ?? '', confidence?.toFixed(CSV_DECIMALS) ?? '']);
  return writeCsv([HEADER, ...rows]);
}

/** The items of a in their order, with a row for each partner, then those of b that have no partner. */
function listRows(pairs: ListedPair[], names: PairNames): Row[] {
  const unnamed = pairs.find(({ a, b }) => names.a[a] === undefined || names.b[b] === undefined);
  if (unnamed) {
    const pair = `(${unnamed.a}, ${unnamed.b})`;
    throw refusal('invalid-input', 'names', `does not cover the pair ${pair}. Give a name for every item.`);
  }
  const pairsOf = names.a.map((): ListedPair[] => []);
  for (const pair of pairs) pairsOf[pair.a].push(pair);
  const paired = new Set(pairs.map(({ b }) => b));
  return [
    ...names.a.flatMap((a, index): Row[] => {
      const rows = pairsOf[index].map(({ b, confidence }) => ({ a, b: names.b[b], confidence: confidence ?? null }));
      return rows.length > 0 ? rows : [{ a, b: null, confidence: null }];
    }),
    ...names.b.filter((_, index) => !paired.has(index)).map((b) => ({ a: null, b, confidence: null })),
  ];
}
