// Which sheet of a workbook is read, and which of its rows and columns.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { sameHeading } from './columns.js';
import type { Row } from './row.js';
import type { Sheet } from './workbook.js';

interface Shown {
  name: string;
  rows: Row[];
  skipped: Skipped[];
}

const HIDDEN = 'It is hidden. To use it, unhide it, or clear the filter.';

export async function chooseSheet(sheets: Sheet[], wanted?: string): Promise<Shown> {
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => sameHeading(name, wanted));
    if (sheet) return readShown(sheet);
    const remedy = `Set the option "sheet" to one of: ${sheets.map(({ name }) => quote(name)).join(', ')}.`;
    throw new CksError('invalid-option', `It has no sheet ${quote(wanted)}. ${remedy}`);
  }
  const all = await Promise.all(sheets.map(async (sheet) => ({ ...sheet, ...(await readShown(sheet)) })));
  const filled = all.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new CksError('empty', 'Its sheets are empty.');
  const visible = filled.some(({ isHidden }) => !isHidden) ? filled.filter(({ isHidden }) => !isHidden) : filled;
  // A cover sheet has a few lines of notes.
  const isTable = ({ rows }: Shown) => rows.filter((row) => row.width > 1).length > 2;
  const sheet =
    visible.find(isTable) ?? visible.reduce((best, each) => (each.rows.length > best.rows.length ? each : best));
  const message = `Only the sheet ${quote(sheet.name)} is read. To read this one, set the option "sheet".`;
  const others = filled
    .filter((each) => each !== sheet)
    .map(({ name }) => ({ name: `sheet ${quote(name)}`, code: 'other-sheet', message }));
  return { ...sheet, skipped: [...sheet.skipped, ...others] };
}

/** What its owner hid must not reach a table that is passed on. */
async function readShown({ name, read }: Sheet): Promise<Shown> {
  const { rows, hiddenRows, isHiddenColumn } = await read();
  const skipped = rows.filter(({ number }) => hiddenRows.has(number)).map((row) => row.skip(HIDDEN, 'hidden'));
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const isHidden = Array.from({ length: width }, (_, index) => isHiddenColumn(index + 1));
  for (const index of isHidden.keys()) {
    const top = isHidden[index] && rows.find(({ cells }) => !isBlank(cells[index] ?? ''));
    if (top) skipped.push({ name: `column ${quote(top.cells[index])}`, code: 'hidden', message: HIDDEN });
  }
  const shown = rows
    .filter(({ number }) => !hiddenRows.has(number))
    .map((row) => row.withCells(row.cells.filter((_, index) => !isHidden[index])));
  return { name, rows: shown.filter((row) => row.width > 0), skipped };
}
