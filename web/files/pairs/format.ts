import { oneOf, readSettings } from '../../common/rules.js';
import type { MatchReport } from '../../common/types.js';
import type { PairNames } from '../common/types.js';
import { HEADER, JSON_FORMAT } from './cells.js';
import { type Decisions, decisionColumns, decisionsRule, nameDecisions } from './decision-columns.js';
import { joinRecords, setsRule } from './joined.js';
import { listRows, nameOf } from './list.js';
import type { ListedPair, PairedSets } from './types.js';
import { writeCsv } from './write-csv.js';

const CSV_DECIMALS = 4;

const OPTIONS = { format: oneOf('csv', 'json'), sets: setsRule, decisions: decisionsRule };

/**
 * Writes a result as a table of pairs, which `parsePairs` reads back. Every item appears. Default: CSV.
 * With `sets`, the CSV also has the columns of those that are records. With `decisions`, the table records them,
 * and `parsePairs` then reads them in place of the pairs.
 */
export async function formatPairs(
  result: { pairs: ListedPair[]; reliable: boolean; report: Partial<MatchReport> },
  names: PairNames,
  options?: { format?: 'csv' | 'json'; sets?: PairedSets; decisions?: Decisions },
): Promise<string> {
  const { format, sets, decisions } = readSettings(options, 'options', OPTIONS, 'formatPairs()');
  const rows = listRows(result.pairs, names);
  const named = rows.map(({ a, b, confidence }) => ({ a: nameOf(a, names.a), b: nameOf(b, names.b), confidence }));
  if (format === 'json') {
    const table = { ...JSON_FORMAT, pairs: named, reliable: result.reliable, report: result.report };
    return `${JSON.stringify({ ...table, decisions: decisions && nameDecisions(decisions, names) }, null, 2)}\n`;
  }
  const joined = joinRecords(sets, names);
  const decided = decisionColumns(decisions, names);
  const header = [...HEADER, ...decided.headings];
  const lines = named.map(({ a, b, confidence }, index) => [
    a ?? '',
    b ?? '',
    confidence?.toFixed(CSV_DECIMALS) ?? '',
    ...decided.cellsOf({ a, b }),
    ...joined.cellsOf(rows[index]).map((cell) => String(cell ?? '')),
  ]);
  return writeCsv([[...header, ...joined.headings], ...lines], header.length);
}
