// A table as rows of numbers, with the names that one column may hold.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import type { Contents, Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { columnName, findNameColumn, isTotal, labelOf, unusedColumns } from './columns.js';
import { findDecimalMark, parseNumber } from './numbers.js';
import type { Table } from './table.js';

export async function readNumberRows(table: Table, { as, pace }: Reading): Promise<Contents<Float64Array>> {
  const { header, columns, delimiter } = table;
  const names = findNameColumn(header, columns) ?? columns.find(({ holds }) => holds === 'prose');
  const others = columns.filter((column) => column !== names);
  const features = others.filter(({ holds }) => holds === 'numbers');
  const used = features.map(({ index }) => index);
  if (used.length === 0) throw new CksError('invalid-table', 'It has no column of numbers.');

  const contents: Contents<Float64Array> = {
    items: [],
    skipped: [],
    unusedColumns: unusedColumns(table, [names, ...features]),
  };
  for (const { index, holds } of others) {
    if (holds === 'numbers' || (!header?.[index] && table.rows.every(({ cells }) => isBlank(cells[index] ?? ''))))
      continue;
    contents.skipped.push({
      name: columnName(header, index),
      code: 'invalid-column',
      message: 'It does not hold numbers.',
    });
  }

  const rows = [...table.rows];
  const last = rows[rows.length - 1];
  if (isTotal(last.cells[names?.index ?? 0] ?? '')) {
    rows.pop();
    contents.skipped.push({ name: last.place, code: 'invalid-row', message: 'It is a total. Rename it to keep it.' });
  }

  const mark = await findDecimalMark(rows, used, delimiter, pace);
  const isMatrix = as === 'kernel' || as === 'distances';
  for (const [position, row] of rows.entries()) {
    await pace();
    const value = Float64Array.from(used, (index) => parseNumber(row.cells[index] ?? '', mark));
    const bad = used.find((_, at) => !Number.isFinite(value[at]));
    if (bad === undefined) {
      const heading = isMatrix && !names && header?.[used[position]];
      contents.items.push({ label: heading || labelOf(row, position, names), value });
      continue;
    }
    const cell = row.cells[bad] ?? '';
    const fault = `has ${isBlank(cell) ? 'nothing' : quote(cell)} in ${columnName(header, bad)}, where a number belongs.`;
    if (isMatrix) throw new CksError('invalid-table', `Its ${row.place} ${fault}`);
    contents.skipped.push({ name: row.place, code: 'invalid-row', message: `It ${fault}` });
  }
  if (isMatrix)
    checkMatrix(
      contents,
      used.map((index) => header?.[index]),
    );
  return contents;
}

function checkMatrix({ items }: Contents<Float64Array>, headings: (string | undefined)[]): void {
  if (items.length !== headings.length) {
    const shape = `${items.length} rows and ${headings.length} columns of numbers`;
    throw new CksError('invalid-table', `It has ${shape}, but a matrix must be square. Read features as vectors.`);
  }
  const labels = new Set(items.map(({ label }) => label));
  if (headings.every((heading) => labels.has(heading)) && items.some(({ label }, at) => label !== headings[at])) {
    throw new CksError('invalid-table', 'Its rows and columns are in different orders. Put both in the same order.');
  }
}
