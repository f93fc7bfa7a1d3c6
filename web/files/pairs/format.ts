import { oneOf, readSettings } from '../../common/rules.js';
import type { MatchReport } from '../../common/types.js';
import type { PairNames } from '../common/types.js';
import { HEADER, JSON_FORMAT } from './cells.js';
import { applyDecisions, type Decisions, decisionColumns, decisionsRule, nameDecisions } from './decision-columns.js';
import { columnsRule, joinColumns, setsRule } from './joined.js';
import { type ListedRow, listRows, nameOf } from './list.js';
import type { JoinOptions, ListedPair } from './types.js';
import { writeCsv } from './write-csv.js';

const CSV_DECIMALS = 4;

const OPTIONS = { format: oneOf('csv', 'json'), sets: setsRule, columns: columnsRule, decisions: decisionsRule };

/**
 * Writes a result as a table of pairs, which `parsePairs` reads back. Every item appears. Default: CSV.
 * With `sets` and `columns`, the CSV also has what the items hold. With `decisions`, the table obeys and records them,
 * and `parsePairs` then reads them in place of the pairs.
 */
export async function formatPairs(
  result: { pairs: ListedPair[]; reliable: boolean; report: Partial<MatchReport> },
  names: PairNames,
  options?: JoinOptions & { format?: 'csv' | 'json'; decisions?: Decisions },
): Promise<string> {
  const { format, decisions, ...join } = readSettings(options, 'options', OPTIONS, 'formatPairs()');
  const rows = listRows(applyDecisions(result.pairs, decisions), names);
  const named = ({ a, b, confidence }: ListedRow) => ({ a: nameOf(a, names.a), b: nameOf(b, names.b), confidence });
  if (format === 'json') {
    const table = { ...JSON_FORMAT, pairs: rows.map(named), reliable: result.reliable, report: result.report };
    return `${JSON.stringify({ ...table, decisions: decisions && nameDecisions(decisions, names) }, null, 2)}\n`;
  }
  const joined = joinColumns(join, names);
  const decided = decisionColumns(decisions, names);
  const header = [...HEADER, ...decided.headings];
  function* lines() {
    yield [...header, ...joined.headings];
    for (const row of rows) {
      const { a, b, confidence } = named(row);
      const cells = joined.cellsOf(row).map((cell) => String(cell ?? ''));
      yield [a ?? '', b ?? '', confidence?.toFixed(CSV_DECIMALS) ?? '', ...decided.cellsOf({ a, b }), ...cells];
    }
  }
  return writeCsv(lines(), header.length);
}
