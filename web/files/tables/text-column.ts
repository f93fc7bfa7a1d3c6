// A table as documents: one column holds the text, and another may hold names.
import { CksError } from '../../common/error.js';
import type { Contents, Reading } from '../common/source.js';
import { type ChosenTable, listHeadings, readItems, Unfit, unusedColumns } from './choices.js';
import { type Column, cellOf, isNameHeading, isText, isTextHeading } from './columns.js';

const NO_TEXT = new Unfit('It holds no text.', 'empty');

export async function readTextColumn(table: ChosenTable, { pace, keepEmpty }: Reading): Promise<Contents<string>> {
  const read = table.isChosen ? table : { ...table, used: [findTextColumn(table)] };
  const contents = await readItems(
    read,
    (row) => {
      const parts = read.used.map((column) => cellOf(row, column));
      return parts.filter(Boolean).join('\n') || (keepEmpty ? '' : NO_TEXT);
    },
    pace,
  );
  return { ...contents, unusedColumns: unusedColumns(table, read) };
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
