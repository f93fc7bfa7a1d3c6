import type { Cell } from 'write-excel-file/universal';
import { checkLimit } from '../../common/limits.js';
import { readSettings } from '../../common/rules.js';
import type { PairNames } from '../common/types.js';
import { amountWriter } from './amounts.js';
import { HEADER, JSON_FORMAT } from './cells.js';
import { applyDecisions, type Decisions, decisionsRule } from './decision-columns.js';
import { columnsRule, joinColumns, LONGEST_CELL, setsRule } from './joined.js';
import { checkNamed, listRows, nameOf } from './list.js';
import { cellOf, confidenceCell, sheetOf, textCell, writeSheets } from './sheets.js';
import type { JoinOptions, ListedPair } from './types.js';
import { DECISION, SHEETS } from './workbook-cells.js';

const MOST_ROWS = 1_048_575;
const UNRELIABLE = { ...textCell('Unreliable: the two sets showed no real correspondence'), textColor: '#C00000' };

const OPTIONS = { sets: setsRule, columns: columnsRule, decisions: decisionsRule };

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
  const joined = joinColumns(join, names);
  const rows = listRows(applyDecisions(result.pairs, decisions), names);
  checkLimit('The workbook', rows.length, 'rows', MOST_ROWS, 'Write CSV, which has no such limit.');
  const amounts = joined.columns.map(({ cells }) => amountWriter(cells));
  const isUnreliable = result.reliable === false;
  const named = rows.map(({ a, b }) => [nameOf(a, names.a), nameOf(b, names.b)].map(cellOf));
  const pairs = rows.map((row, at): Cell[] => [
    ...named[at],
    confidenceCell(row.confidence),
    ...(isUnreliable ? [UNRELIABLE] : []),
    ...joined.cellsOf(row).map((cell, column) => (typeof cell === 'string' && amounts[column]?.(cell)) || cellOf(cell)),
  ]);
  const about = { ...JSON_FORMAT, ...(result.reliable !== undefined && { reliable: result.reliable }) };
  const sheets = [
    sheetOf(SHEETS.pairs, [...HEADER, ...(isUnreliable ? ['warning'] : []), ...joined.headings], pairs),
    ...(decisions ? [sheetOf(SHEETS.decisions, ['a', 'b', DECISION.heading], decisionRows(decisions, names))] : []),
    sheetOf(SHEETS.about, Object.keys(about), [Object.values(about).map(cellOf)]),
    sheetOf(SHEETS.original, ['a', 'b'], named),
  ];
  return writeSheets(sheets);
}

/** Refuses before a match what would be refused after it. */
export function checkCells(names: PairNames, options: JoinOptions): void {
  for (const cells of [names.a, names.b, ...joinColumns(options, names).columns.map(({ cells }) => cells)]) {
    for (const cell of cells) if (typeof cell === 'string' && cell.length > LONGEST_CELL) textCell(cell);
  }
}

function decisionRows({ known = [], forbidden = [] }: Decisions, names: PairNames): Cell[][] {
  const rows = [
    ...known.map(([a, b]) => ({ a, b, decision: DECISION.known })),
    ...forbidden.map(([a, b]) => ({ a, b, decision: DECISION.forbidden })),
  ];
  checkNamed(rows, names);
  return rows.map(({ a, b, decision }) => [nameOf(a, names.a), nameOf(b, names.b), decision].map(cellOf));
}
