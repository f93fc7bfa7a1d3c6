// Which sheet of a workbook is read.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import type { Skipped } from '../common/types.js';
import { sameHeading } from './columns.js';
import type { Sheet } from './workbook.js';

export function chooseSheet(sheets: Sheet[], wanted?: string): { sheet: Sheet; skipped: Skipped[] } {
  if (wanted !== undefined) {
    const sheet = sheets.find(({ name }) => sameHeading(name, wanted));
    if (sheet) return { sheet, skipped: [] };
    const remedy = `Set the option "sheet" to one of: ${sheets.map(({ name }) => quote(name)).join(', ')}.`;
    throw new CksError('invalid-option', `It has no sheet ${quote(wanted)}. ${remedy}`);
  }
  const filled = sheets.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw new CksError('empty', 'Its sheets are empty.');
  const visible = filled.some(({ isHidden }) => !isHidden) ? filled.filter(({ isHidden }) => !isHidden) : filled;
  // A cover sheet has a few lines of notes.
  const isTable = ({ rows }: Sheet) => rows.filter((row) => row.width > 1).length > 2;
  const sheet =
    visible.find(isTable) ?? visible.reduce((best, each) => (each.rows.length > best.rows.length ? each : best));
  const message = `Only the sheet ${quote(sheet.name)} is read. To read this one, set the option "sheet".`;
  const others = filled.filter((each) => each !== sheet);
  return { sheet, skipped: others.map(({ name }) => ({ name: `sheet ${quote(name)}`, code: 'other-sheet', message })) };
}
