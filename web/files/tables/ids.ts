// The columns that name or number a table's rows.
import { type Column, type Columns, isIdHeading, isNameHeading, isQualifiedIdHeading } from './columns.js';
import type { Row } from './row.js';

/** What pandas, R and spreadsheets put above row numbers. */
const INDEX_HEADING = /^(|#|index|row|unnamed: 0)$/i;
/** Such as "SKU", "Order No." and "Artikelnummer". Unlike "id", these may head something else, as "Mach number" does. */
const NUMBERING_HEADING = /(^|[ _.-])(sku|ean|isbn|upc|gtin|pk|idx|no|nr|number|key|code)\.?$|(nummer|nr\.?)$/i;

const cellsOf = (rows: Row[], { index }: Column) => rows.map(({ cells }) => cells[index]?.trim() ?? '');

const isUnique = (rows: Row[], column: Column) => new Set(cellsOf(rows, column)).size === rows.length;

function findId({ header, rows, columns }: Columns): Column | undefined {
  if (!header) return undefined;
  const headed = (isHeading: (heading: string) => boolean) =>
    columns.filter(({ index, holds }) => holds !== 'nothing' && isHeading(header[index]));
  // A "category_id" repeats, and is evidence like any other column.
  return headed(isIdHeading)[0] ?? headed(isQualifiedIdHeading).find((column) => isUnique(rows, column));
}

/** The column of ids, and then any that numbers the rows. Either could give the answer away. */
export function findIdColumns(table: Columns): Column[] {
  const { header, columns, chosen } = table;
  const counters = columns
    .slice(0, 1)
    .filter(({ holds }) => header && holds !== 'nothing' && INDEX_HEADING.test(header[0]));
  const found = [chosen?.id || undefined, findId(table), ...counters];
  return [...new Set(found.filter((column) => column !== undefined))];
}

/** Whole numbers that all differ, under a heading such as "SKU". Records keep these: two shops may share them. */
export function findCodeColumns({ header, rows, columns }: Columns): Column[] {
  return columns.filter(
    (column) =>
      column.holds === 'numbers' &&
      NUMBERING_HEADING.test(header?.[column.index].replace(/([a-z])([A-Z])/g, '$1 $2') ?? '') &&
      cellsOf(rows, column).every((cell) => /^\d+$/.test(cell)) &&
      isUnique(rows, column),
  );
}

/** The column of `among` whose heading, or lack of one, says that it holds names. */
export function findHeadedNames({ header }: Columns, among: Column[]): Column | undefined {
  const filled = among.filter(({ holds }) => holds !== 'nothing' && holds !== 'lists');
  const isHeaded = ({ index }: Column) => header !== undefined && isNameHeading(header[index]);
  return (
    filled.find((column) => isHeaded(column) && (column.index === 0 || column.holds !== 'numbers')) ??
    filled.find(({ index }) => index === 0 && header?.[0] === '') ??
    filled.find(isHeaded)
  );
}

/** The column of `among` that is headed as names, or else its ids, or else the first that holds labels. */
export function findNameColumn(table: Columns, among: Column[]): Column | undefined {
  const { header, rows } = table;
  const headed = findHeadedNames(table, among);
  const labels = among.find(({ holds }) => holds === 'labels');
  const names = headed ?? labels;

  // A class, a category or a row's position names it less well than its id does.
  const heading = (names && header?.[names.index]) ?? '';
  const isPosition = names?.holds === 'numbers' && INDEX_HEADING.test(heading);
  const isClass = names && (/^label$/i.test(heading) || !isUnique(rows, names));
  if (headed && !isPosition && !isClass) return headed;
  const rivals = [findId(table), ...(names && !isClass ? [] : findCodeColumns(table))];
  if (isClass && names.holds === 'numbers') rivals.push(labels);
  return rivals.find((id) => id && among.includes(id) && (!names || isUnique(rows, id))) ?? names;
}

export function labelOf(row: Row, position: number, names: Column | undefined): string {
  return (names && row.cells[names.index]?.trim()) || `item ${position + 1}`;
}
