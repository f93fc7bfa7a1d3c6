// A table as rows of numbers, with the names that one column may hold.
import { CksError } from '../../common/error.js';
import { checkSquare } from '../arrays/matrix-rows.js';
import { quote } from '../common/problems.js';
import { type Contents, isMatrix, type Pace, type Reading } from '../common/source.js';
import { findEmbedding } from './axes.js';
import { type ChosenTable, readItems, unusedColumns } from './choices.js';
import { type Column, cellOf, columnName, isKeyHeading, usualListLength } from './columns.js';
import { isKey, isOwnId } from './ids.js';
import { findDecimalMark, parseNumber } from './numbers.js';
import { checkTableSize, type Row } from './row.js';
import { parseList } from './vector-cells.js';

export async function readNumberRows(table: ChosenTable, { as, pace }: Reading): Promise<Contents<Float64Array>> {
  const used = table.isChosen ? table.used : findFeatures(table);
  if (used.length === 0) throw new CksError('invalid-table', 'It has no column of numbers.');
  const readVector = await vectorReader(table, used, pace);
  const read = (row: Row) => {
    const vector = readVector(row);
    if (typeof vector !== 'string') return { value: vector };
    if (isMatrix(as)) throw new CksError('invalid-table', `Its ${row.place} ${vector}`);
    return row.skip(`It ${vector}`);
  };
  // Nobody reads an embedding in a joined table.
  const isEmbedding = isMatrix(as) || findEmbedding(used).length > 0 || used[0].holds === 'lists';
  const features = new Set(used);
  const others = table.columns.filter((column) => !features.has(column));
  const contents = await readItems({ ...table, used }, read, pace, isEmbedding ? others : table.columns);
  if (isMatrix(as)) nameMatrix(contents, used, table.names !== undefined);

  const isLeftOut = (column: Column) =>
    column !== table.names && (table.used.includes(column) || (!table.names && isOwnId(column, table)));
  const leftOut = (table.isChosen ? [] : others.filter(isLeftOut)).map((column) => ({
    name: columnName(column),
    code: 'invalid-column',
    message:
      column.holds === 'numbers' || column.holds === 'lists'
        ? 'Its numbers are not taken for features. To use them, name it in the option "columns".'
        : 'It does not hold numbers.',
  }));
  return { ...contents, skipped: [...leftOut, ...contents.skipped], unusedColumns: unusedColumns({ ...table, used }) };
}

/** An embedding is the whole vector. The numbers beside it are counts and classes on other scales. */
function findFeatures({ used, names, rows }: ChosenTable): Column[] {
  const lists = used.filter(({ holds }) => holds === 'lists');
  if (lists.length > 0) return [lists.reduce((best, each) => (lengthOf(each) > lengthOf(best) ? each : best))];
  const isId = (column: Column) => column === names || (isKeyHeading(column.heading) && isKey(column, rows));
  return used.filter((column) => column.holds === 'numbers' && !isId(column));
}

const lengthOf = ({ holds, sample }: Column) => (holds === 'lists' ? usualListLength(sample) : 1);

/** The reader gives a row's vector, or the end of a sentence that says what is wrong with it. */
export async function vectorReader({ rows, delimiter }: ChosenTable, features: Column[], pace: Pace) {
  const lengths = features.map(lengthOf);
  const width = lengths.reduce((sum, length) => sum + length, 0);
  checkTableSize(rows.length, rows.length * width);
  const plain = features.filter(({ holds }) => holds !== 'lists').map(({ index }) => index);
  const mark = await findDecimalMark(rows, plain, delimiter, pace);

  return (row: Row): Float64Array | string => {
    const vector = new Float64Array(width);
    for (let at = 0, offset = 0; at < features.length; offset += lengths[at++]) {
      const cell = cellOf(row, features[at]);
      if (features[at].holds === 'lists') {
        const list = parseList(cell);
        if (list.length !== lengths[at] || !list.every(Number.isFinite)) return faultOf(cell, features[at]);
        vector.set(list, offset);
      } else {
        vector[offset] = parseNumber(cell, mark);
        if (!Number.isFinite(vector[offset])) return faultOf(cell, features[at]);
      }
    }
    return vector;
  };
}

function faultOf(cell: string, column: Column): string {
  const place = columnName(column);
  // NumPy and PyTorch print only the ends of a long array.
  if (column.holds === 'lists' && cell.includes('...')) {
    return `has a list in ${place} that was saved with "..." for most of its numbers. Save the array as .npy, or use tolist().`;
  }
  const expected = column.holds === 'lists' ? `a list of ${lengthOf(column)} numbers` : 'a number';
  return `has ${cell ? quote(cell) : 'nothing'} in ${place}, where ${expected} belongs.`;
}

/** A matrix may have its names along either edge, or both. */
function nameMatrix({ items }: Contents<Float64Array>, columns: Column[], hasNames: boolean): void {
  checkSquare(items.length, items[0]?.value.length ?? 0);
  if (columns.length !== items.length) return;
  if (!hasNames) for (const [at, item] of items.entries()) item.label = columns[at].heading || item.label;
  const labels = new Set(items.map(({ label }) => label));
  const isHeaded = columns.every(({ heading }) => labels.has(heading));
  if (isHeaded && items.some(({ label }, at) => label !== columns[at].heading)) {
    throw new CksError('invalid-table', 'Its rows and columns are in different orders. Put both in the same order.');
  }
}
