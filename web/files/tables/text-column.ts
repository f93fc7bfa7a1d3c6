// A table as documents: one column holds the text, and another may hold names.
import { CksError } from '../../common/error.js';
import type { Contents } from '../common/source.js';
import { besideChosenId, listHeadings, namesAmong, summarise, unusedColumns } from './choices.js';
import { type Column, type Columns, isNameHeading, isTextHeading, isWordy } from './columns.js';
import { labelOf } from './ids.js';

export function readTextColumn(table: Columns): Contents<string> {
  const used = table.chosen?.used ?? [findTextColumn(table)];
  const names = namesAmong(table, used);
  const contents: Contents<string> = {
    items: [],
    skipped: [],
    unusedColumns: unusedColumns(table, [...used, names]),
    ...summarise(table, names, used),
  };
  for (const [position, row] of table.rows.entries()) {
    const parts = used.map(({ index }) => row.cells[index]?.trim() ?? '');
    const value = parts.filter(Boolean).join('\n');
    if (value === '') contents.skipped.push(row.skip('It holds no text.', 'empty'));
    else contents.items.push({ label: labelOf(row, position, names), value });
  }
  return contents;
}

/** The columns that have the best claim to hold the text. */
export function textCandidates(table: Columns): Column[] {
  const { header } = table;
  const columns = besideChosenId(table);
  const wordy = columns.filter(isWordy);
  const claims = [
    columns.filter(({ index }) => header && isTextHeading(header[index])),
    wordy.filter(({ holds }) => holds === 'prose'),
    wordy.filter(({ index }) => header && !isNameHeading(header[index])),
    header ? wordy : [],
  ];
  return claims.find((found) => found.length > 0) ?? [];
}

function findTextColumn(table: Columns): Column {
  const candidates = textCandidates(table);
  if (candidates.length === 1) return candidates[0];
  if (!besideChosenId(table).some(isWordy)) throw new CksError('no-text', 'It has no column of text.');
  const remedy = table.header
    ? `Set the option "column" to one of: ${listHeadings(table)}.`
    : 'Add a header row, with "text" above that column.';
  throw new CksError('ambiguous', `It is not clear which column holds the text. ${remedy}`);
}
