import { oneOf, readSettings } from '../../common/rules.js';
import type { MatchReport } from '../../common/types.js';
import type { PairNames } from '../common/types.js';
import { fields, type OutputColumn } from '../writing/columns.js';
import { writeCsv } from '../writing/csv.js';
import { aboutSheet, LONGEST_CELL, sheetOf, textCell, writeSheets } from '../writing/workbook.js';
import { DECISION, FORBIDDEN, JSON_FORMAT, KNOWN, SHEETS } from './cells.js';
import { applyDecisions, type Decisions, decisionColumns, decisionsRule, nameDecisions } from './decisions.js';
import { columnsRule, joinColumns, setsRule } from './joined.js';
import { type ListedRow, listRows } from './list.js';
import type { JoinOptions, ListedPair } from './types.js';

const OPTIONS = { sets: setsRule, columns: columnsRule, decisions: decisionsRule };

const LEADING = fields('a', 'b', 'confidence');
const UNRELIABLE: OutputColumn<unknown> = {
  heading: 'warning',
  cell: () => 'Unreliable: the two sets showed no real correspondence',
  holds: 'warning',
};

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
  const rules = { format: oneOf('csv', 'json'), ...OPTIONS };
  const { format, decisions, ...join } = readSettings(options, 'options', rules, 'formatPairs()');
  const rows = listRows(applyDecisions(result.pairs, decisions), names);
  if (format === 'json') {
    const pairs = rows.map(({ a, b, confidence }) => ({ a, b, confidence }));
    const table = { ...JSON_FORMAT, pairs, reliable: result.reliable, report: result.report };
    return `${JSON.stringify({ ...table, decisions: decisions && nameDecisions(decisions, names) }, null, 2)}\n`;
  }
  const decided = decisions ? decisionColumns(decisions, names) : [];
  return writeCsv<ListedRow>(rows, [...LEADING, ...decided, ...joinColumns(join, names)]);
}

/**
 * Writes the table of pairs as the bytes of an .xlsx file, in which names are text cells. With `sets` and `columns`, it
 * also has what the items hold. `decisions` get a sheet, which `parsePairs` then reads in place of the pairs.
 * If `result.reliable` is false, every row says so.
 */
export async function formatWorkbook(
  result: { pairs: ListedPair[]; reliable?: boolean },
  names: PairNames,
  options?: JoinOptions & { decisions?: Decisions },
): Promise<Uint8Array<ArrayBuffer>> {
  const { decisions, ...join } = readSettings(options, 'options', OPTIONS, 'formatWorkbook()');
  const { pairs, reliable } = result;
  const rows = listRows(applyDecisions(pairs, decisions), names);
  const columns = [...LEADING, ...(reliable === false ? [UNRELIABLE] : []), ...joinColumns(join, names)];
  return writeSheets([
    sheetOf<ListedRow>(SHEETS.pairs, rows, columns),
    ...(decisions ? [decisionSheet(decisions, names)] : []),
    aboutSheet({ ...JSON_FORMAT, ...(reliable !== undefined && { reliable }) }),
    sheetOf(SHEETS.original, rows, fields('a', 'b')),
  ]);
}

function decisionSheet(decisions: Decisions, names: PairNames) {
  const { known, forbidden } = nameDecisions(decisions, names);
  const rows = [
    ...known.map((pair) => ({ ...pair, decision: KNOWN.sheet })),
    ...forbidden.map((pair) => ({ ...pair, decision: FORBIDDEN.sheet })),
  ];
  return sheetOf(SHEETS.decisions, rows, fields('a', 'b', DECISION));
}

/** Refuses before a match what would be refused after it. */
export function checkCells(names: PairNames, options: JoinOptions): void {
  for (const cells of [names.a, names.b, ...joinColumns(options, names).map(({ cells }) => cells)]) {
    for (const cell of cells) if (typeof cell === 'string' && cell.length > LONGEST_CELL) textCell(cell);
  }
}
