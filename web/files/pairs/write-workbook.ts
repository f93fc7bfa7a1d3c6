import type { Cell } from 'write-excel-file/universal';
import { checkLimit } from '../../common/limits.js';
import { readSettings } from '../../common/rules.js';
import { library, quote } from '../common/problems.js';
import type { PairNames } from '../common/types.js';
import { HEADER, JSON_FORMAT } from './cells.js';
import { type Decisions, decisionsRule } from './decision-columns.js';
import { type JoinedCell, joinRecords, setsRule } from './joined.js';
import { checkNamed, listRows, nameOf } from './list.js';
import type { ListedPair, PairedSets } from './types.js';
import { DECISION, escapeCell, SHEETS } from './workbook-cells.js';

/** Excel calls a workbook with a longer cell damaged. */
const LONGEST_CELL = 32_767;
const COLUMN_WIDTH = 24;

const OPTIONS = { sets: setsRule, decisions: decisionsRule };

/**
 * Writes the table of pairs as the bytes of an .xlsx file, in which names are text cells. With `sets`, it also has the
 * columns of those that are records. `decisions` get a sheet, which `parsePairs` then reads in place of the pairs.
 */
export async function formatWorkbook(
  result: { pairs: ListedPair[] },
  names: PairNames,
  options?: { sets?: PairedSets; decisions?: Decisions },
): Promise<Uint8Array<ArrayBuffer>> {
  const { sets, decisions } = readSettings(options, 'options', OPTIONS, 'formatWorkbook()');
  const joined = joinRecords(sets, names);
  const pairs = listRows(result.pairs, names).map((row): Cell[] => [
    cellOf(nameOf(row.a, names.a)),
    cellOf(nameOf(row.b, names.b)),
    row.confidence === null ? null : { type: Number, value: Number(row.confidence.toFixed(4)), format: '0.0000' },
    ...joined.cellsOf(row).map(cellOf),
  ]);
  const sheets = [
    sheetOf(SHEETS.pairs, [...HEADER, ...joined.headings], pairs),
    ...(decisions ? [sheetOf(SHEETS.decisions, ['a', 'b', DECISION.heading], decisionRows(decisions, names))] : []),
    sheetOf(SHEETS.about, Object.keys(JSON_FORMAT), [Object.values(JSON_FORMAT).map(cellOf)]),
  ];
  const { default: write } = await library('write-excel-file', import('write-excel-file/universal'));
  return new Uint8Array(await (await write(sheets).toBlob()).arrayBuffer());
}

function decisionRows({ known = [], forbidden = [] }: Decisions, names: PairNames): Cell[][] {
  const rows = [
    ...known.map(([a, b]) => ({ a, b, decision: DECISION.known })),
    ...forbidden.map(([a, b]) => ({ a, b, decision: DECISION.forbidden })),
  ];
  checkNamed(rows, names);
  return rows.map(({ a, b, decision }) => [nameOf(a, names.a), nameOf(b, names.b), decision].map(cellOf));
}

function sheetOf(sheet: string, headings: string[], rows: Cell[][]) {
  const header = headings.map((heading): Cell => ({ ...textCell(heading), fontWeight: 'bold' }));
  return { sheet, data: [header, ...rows], stickyRowsCount: 1, columns: headings.map(() => ({ width: COLUMN_WIDTH })) };
}

function cellOf(value: JoinedCell): Cell {
  // An empty cell is formatted as text too, so that a name typed into it stays one.
  return value === null || typeof value === 'string' ? textCell(value ?? '') : value;
}

function textCell(text: string) {
  checkLimit(`The cell ${quote(text)}`, text.length, 'characters', LONGEST_CELL, 'Write CSV, which has no such limit.');
  return { type: String, value: escapeCell(text), format: '@' };
}
