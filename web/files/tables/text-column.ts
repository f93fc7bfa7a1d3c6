// A table as documents: one column holds the text, and another may hold names.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import type { Contents } from '../common/source.js';
import {
  type Column,
  describeColumns,
  findNameColumn,
  isNameHeading,
  isTextHeading,
  isWordy,
  labelOf,
  sameHeading,
  unusedColumns,
} from './columns.js';
import type { Row } from './delimited.js';

export function readTextColumn(header: string[] | undefined, rows: Row[], wanted?: string): Contents<string> {
  const columns = describeColumns(rows, header?.length ?? rows[0].cells.length);
  const text = wanted === undefined ? findTextColumn(header, columns) : findHeading(header, columns, wanted);
  const names = findNameColumn(
    header,
    columns.filter((column) => column !== text),
  );
  const contents: Contents<string> = {
    items: [],
    skipped: [],
    unusedColumns: unusedColumns({ header, rows, columns }, [text, names]),
  };
  for (const [position, row] of rows.entries()) {
    const value = row.cells[text.index]?.trim() ?? '';
    if (value === '') contents.skipped.push({ name: row.place, code: 'empty', message: 'It holds no text.' });
    else contents.items.push({ label: labelOf(row, position, names), value });
  }
  return contents;
}

/** The columns that have the best claim to hold the text. */
export function textCandidates(header: string[] | undefined, columns: Column[]): Column[] {
  const wordy = columns.filter(isWordy);
  const claims = [
    columns.filter(({ index }) => header && isTextHeading(header[index])),
    wordy.filter(({ holds }) => holds === 'prose'),
    wordy.filter(({ index }) => header && !isNameHeading(header[index])),
    header ? wordy : [],
  ];
  return claims.find((found) => found.length > 0) ?? [];
}

function findTextColumn(header: string[] | undefined, columns: Column[]): Column {
  const candidates = textCandidates(header, columns);
  if (candidates.length === 1) return candidates[0];
  if (!columns.some(isWordy)) throw new CksError('no-text', 'It has no column of text.');
  throw new CksError('ambiguous', `It is not clear which column holds the text. ${chooseAmong(header)}`);
}

function findHeading(header: string[] | undefined, columns: Column[], wanted: string): Column {
  const found = columns.find(({ index }) => header && sameHeading(header[index], wanted));
  if (found) return found;
  throw new CksError('no-text', `It has no column ${quote(wanted)}. ${chooseAmong(header)}`);
}

function chooseAmong(header: string[] | undefined): string {
  if (!header) return 'Add a header row, with "text" above that column.';
  return `Set the option "column" to one of: ${header.filter(Boolean).map(quote).join(', ')}.`;
}
