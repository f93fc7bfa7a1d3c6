// A table as documents: one column holds the text, and another may hold names.
import { CksError } from '../../common/error.js';
import type { Contents, Reading } from '../common/source.js';
import { type ChosenTable, listHeadings, readItems, unusedColumns } from './choices.js';
import { type Column, cellOf, isNameHeading, isText, isTextHeading } from './columns.js';
import type { Row } from './row.js';

export async function readTextColumn(given: ChosenTable, { pace, keepEmpty }: Reading): Promise<Contents<string>> {
  const table = given.isChosen ? given : { ...given, used: [findTextColumn(given)] };
  function read(row: Row) {
    const value = table.used.flatMap((column) => cellOf(row, column) || []).join('\n');
    return value || keepEmpty ? { value } : row.skip('It holds no text.', 'empty');
  }
  return { ...(await readItems(table, read, pace)), unusedColumns: unusedColumns(table) };
}

function findTextColumn(table: ChosenTable): Column {
  const wordy = table.used.filter(({ holds }) => holds === 'prose' || holds === 'labels');
  const claims = [
    table.used.filter(({ heading }) => isTextHeading(heading)),
    wordy.filter(({ holds }) => holds === 'prose'),
    wordy.filter(
      (column) => column !== table.names || (isText(column) && !isNameHeading(column.heading) && table.hasHeader),
    ),
    wordy,
  ];
  const candidates = claims.find((found) => found.length > 0);
  if (!candidates) throw new CksError('no-text', 'It has no column of text.');
  if (candidates.length === 1) return candidates[0];
  const remedy = `Set the option "column" to one of: ${listHeadings(table)}.`;
  throw new CksError('ambiguous', `It is not clear which column holds the text. ${remedy}`);
}
