// A table as rows of numbers, with the names that one column may hold.
import { CksError } from '../../common/error.js';
import { checkSquare } from '../arrays/matrix-rows.js';
import { commonest } from '../common/commonest.js';
import { quote } from '../common/problems.js';
import type { Contents, Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { besideChosenId, namesAmong, summarise, unusedColumns } from './choices.js';
import { type Column, columnName, SAMPLE_ROWS } from './columns.js';
import { findEmbedding } from './embedding-column.js';
import { isTotal, SUMMARY_MESSAGE } from './footer.js';
import { findCodeColumns, findHeadedNames, findIdColumns, labelOf } from './ids.js';
import { type DecimalMark, findDecimalMark, parseNumber } from './numbers.js';
import { checkTableSize, type Row } from './row.js';
import type { Table } from './table.js';
import { isShortened, parseList } from './vector-cells.js';

export async function readNumberRows(table: Table, { as, pace }: Reading): Promise<Contents<Float64Array>> {
  const { header, columns, chosen, delimiter } = table;
  const isMatrix = as === 'kernel' || as === 'distances';
  const longNames = chosen?.id === undefined ? columns.find(({ holds }) => holds === 'prose') : undefined;
  const names = namesAmong(table) ?? longNames;
  const features = chosen?.used ?? findFeatures(table, names, isMatrix);
  if (features.length === 0) throw new CksError('invalid-table', 'It has no column of numbers.');
  const contents: Contents<Float64Array> = {
    items: [],
    skipped: chosen?.used ? [] : columnsLeftOut(table, new Set([names, ...features])),
    unusedColumns: unusedColumns(table, [names, ...features]),
    ...summarise(table, names, features),
  };

  const rows = [...table.rows];
  const last = rows[rows.length - 1];
  if (isTotal(last.cells[names?.index ?? 0] ?? '')) {
    rows.pop();
    contents.skipped.push(last.skip(SUMMARY_MESSAGE));
  }

  const plain = features.filter(({ holds }) => holds !== 'lists').map(({ index }) => index);
  const readRow = rowReader(table, features, await findDecimalMark(rows, plain, delimiter, pace));
  for (const [position, row] of rows.entries()) {
    await pace();
    const value = readRow(row);
    if (typeof value === 'string') {
      if (isMatrix) throw new CksError('invalid-table', `Its ${row.place} ${value}`);
      contents.skipped.push(row.skip(`It ${value}`));
      continue;
    }
    const heading = isMatrix && !names && plain.length > 0 && header?.[plain[position]];
    contents.items.push({ label: heading || labelOf(row, position, names), value });
  }
  if (isMatrix)
    checkMatrix(
      contents,
      plain.map((index) => header?.[index]),
    );
  return contents;
}

/** An embedding is the whole vector. The numbers beside it are counts and classes on other scales. */
function findFeatures(table: Table, names: Column | undefined, isMatrix: boolean): Column[] {
  const embedding = findEmbedding(table);
  if (embedding) return [embedding];
  const ids = new Set([
    names,
    ...(isMatrix ? [] : [findHeadedNames(table, table.columns), ...findIdColumns(table), ...findCodeColumns(table)]),
  ]);
  const others = besideChosenId(table).filter((column) => !ids.has(column));
  const numbers = others.filter(({ holds }) => holds === 'numbers');
  return numbers.length > 0 ? numbers : others.filter(({ holds }) => holds === 'lists');
}

function columnsLeftOut({ header, rows, columns }: Table, used: Set<Column | undefined>): Skipped[] {
  const exists = ({ index }: Column) => header?.[index] || rows.some(({ cells }) => !isBlank(cells[index] ?? ''));
  return columns
    .filter((column) => !used.has(column) && exists(column))
    .map(({ index, holds }) => ({
      name: columnName(header, index),
      code: 'invalid-column',
      message:
        holds === 'numbers' || holds === 'lists'
          ? 'Its numbers are not taken for features. To use them, name it in the option "columns".'
          : 'It does not hold numbers.',
    }));
}

/** The reader gives a row's vector, or the end of a sentence that says what is wrong with it. */
function rowReader(
  { header, rows }: Table,
  features: Column[],
  mark: DecimalMark,
): (row: Row) => Float64Array | string {
  const usualLength = (index: number) =>
    commonest(
      rows
        .slice(0, SAMPLE_ROWS)
        .map(({ cells }) => parseList(cells[index] ?? '').length)
        .filter(Boolean),
    ) ?? 2;
  const lengths = features.map(({ index, holds }) => (holds === 'lists' ? usualLength(index) : 1));
  const width = lengths.reduce((sum, length) => sum + length, 0);
  checkTableSize(rows.length, rows.length * width);

  return ({ cells }) => {
    const vector = new Float64Array(width);
    let offset = 0;
    for (let at = 0; at < features.length; at++) {
      const { index, holds } = features[at];
      const cell = cells[index] ?? '';
      if (holds === 'lists') {
        const list = parseList(cell);
        if (list.length !== lengths[at] || !list.every(Number.isFinite)) {
          return listFault(cell, columnName(header, index), lengths[at]);
        }
        vector.set(list, offset);
      } else {
        vector[offset] = parseNumber(cell, mark);
        if (!Number.isFinite(vector[offset])) return misplaced(cell, columnName(header, index), 'a number');
      }
      offset += lengths[at];
    }
    return vector;
  };
}

const misplaced = (cell: string, column: string, expected: string) =>
  `has ${isBlank(cell) ? 'nothing' : quote(cell)} in ${column}, where ${expected} belongs.`;

const listFault = (cell: string, column: string, length: number) =>
  isShortened(cell)
    ? `has a list in ${column} that was saved with "..." for most of its numbers. Save the array as .npy, or use tolist().`
    : misplaced(cell, column, `a list of ${length} numbers`);

function checkMatrix({ items }: Contents<Float64Array>, headings: (string | undefined)[]): void {
  checkSquare(items.length, items[0]?.value.length ?? 0);
  const labels = new Set(items.map(({ label }) => label));
  const isHeaded = headings.length > 0 && headings.every((heading) => labels.has(heading));
  if (isHeaded && items.some(({ label }, at) => label !== headings[at])) {
    throw new CksError('invalid-table', 'Its rows and columns are in different orders. Put both in the same order.');
  }
}
