// From the contents of many files to one set.
import { CksError } from '../common/error.js';
import type { ObjectSet, Picture } from '../common/types.js';
import { commonest } from './common/commonest.js';
import { makeUnique } from './common/names.js';
import { describeFailure, oneOfMany } from './common/problems.js';
import { isMatrix } from './common/source.js';
import type { ReadOptions, ReadResult, Skipped } from './common/types.js';
import { findIndexes } from './companions.js';
import { type FileContents, type Kind, type NamedContents, otherKind } from './read-file.js';
import type { Fields } from './tables/records.js';

const IS_INDEX = 'It lists the other files. To match its rows, read it by itself.';

export function assemble(read: NamedContents[], failures: Skipped[], as: ReadOptions['as']): ReadResult {
  const indexes = findIndexes(read);
  const files = read.filter((file) => !indexes.includes(file));
  // Sorted so that a tie between kinds goes to the file with the most items.
  const filled = files.filter(({ items }) => items.length > 0).sort((x, y) => x.items.length - y.items.length);
  const kind = commonest(filled.map((file) => file.kind));
  const width = commonest(filled.filter((file) => file.kind === kind).map(widthOf));

  const skipped = [...failures, ...indexes.map(({ name }) => ({ name, code: 'companion', message: IS_INDEX }))];
  const kept: NamedContents[] = [];
  for (const file of files) {
    const misfit = file.items.length > 0 && findMisfit(file, kind, width);
    if (misfit) {
      skipped.push(describeFailure(file.name, misfit));
      continue;
    }
    for (const part of file.skipped) skipped.push({ ...part, name: `${file.name}: ${part.name}` });
    if (file.items.length > 0) kept.push(file);
    else if (file.skipped.length === 0) skipped.push({ name: file.name, code: 'empty', message: 'It is empty.' });
  }
  if (kept.length === 0) throw nothingRead(skipped);
  if (kept.length > 1 && (isMatrix(as) || kind === 'graph')) {
    const whole = kind === 'graph' ? 'graph' : 'matrix';
    throw new CksError('invalid-input', `A ${whole} is read from one table, but there are ${kept.length}. Give one.`);
  }

  const [names, values]: [string[], unknown[]] = [[], []];
  for (const { name, items } of kept) {
    for (const { label, value } of items) {
      names.push(label !== undefined && kept.length > 1 ? `${name}: ${label}` : (label ?? name));
      values.push(value);
    }
  }
  const tables = kept.flatMap(({ name, table }) => (table ? [{ name, ...table }] : []));
  const columns = joinColumns(kept);
  const unusedColumns = [...new Set(kept.flatMap((file) => file.unusedColumns ?? []))];
  return {
    set: makeSet(kept[0], values, as),
    names: makeUnique(names),
    skipped,
    ...(tables.length > 0 && { tables }),
    ...(columns && { columns }),
    ...(kept.length > 1 && { files: kept.map(({ name, bytes, items }) => ({ name, bytes, items: items.length })) }),
    // Records would leave out every file that is not a table.
    ...(columns && unusedColumns.length > 0 && { unusedColumns }),
  };
}

/** Several tables are one, with the columns of them all. */
function joinColumns(files: NamedContents[]): ReadResult['columns'] {
  if (files.length === 1) return files[0].columns;
  if (!files.every(({ columns }) => columns)) return undefined;
  const headings = new Set(files.flatMap(({ columns = [] }) => columns.map(({ heading }) => heading)));
  return Array.from(headings, (heading) => ({
    heading,
    cells: files.flatMap(
      ({ columns, items }) => columns?.find((each) => each.heading === heading)?.cells ?? items.map(() => ''),
    ),
  }));
}

const widthOf = (file: FileContents) => (file.kind === 'numbers' ? file.items[0].value.length : 0);

function findMisfit(file: FileContents, kind: Kind, width: number): CksError | undefined {
  if (file.kind !== kind) return otherKind(kind);
  if (widthOf(file) === width) return undefined;
  const fault = `It has ${widthOf(file)} columns of numbers, and the other tables have ${width}.`;
  return new CksError('invalid-table', fault);
}

function makeSet(first: FileContents, values: unknown[], as: ReadOptions['as']): ObjectSet {
  const { kind } = first;
  if (kind === 'graph') return { graph: first.graph };
  if (kind === 'records') return { records: values as Fields[] };
  if (kind === 'documents') return { documents: values as string[] };
  if (kind === 'images') return { images: values as Picture[] };
  const rows = values as Float64Array[];
  const cols = rows[0].length;
  const matrix = { rows: rows.length, cols, data: new Float64Array(rows.length * cols) };
  for (const [index, row] of rows.entries()) matrix.data.set(row, index * cols);
  if (as === 'kernel') return { kernel: matrix };
  return as === 'distances' ? { distances: matrix } : { vectors: matrix };
}

/** Takes its code and reason from the commonest failure. The file's name starts a part, so that a caller can drop it. */
function nothingRead(skipped: Skipped[]): CksError {
  if (skipped.length === 0) return new CksError('invalid-input', 'There are no files to read. Give at least one.');
  const code = commonest(skipped.map((each) => each.code));
  const { name, message } = skipped.find((each) => each.code === code) ?? skipped[0];
  return new CksError(code, ['Nothing could be read. ', `${oneOfMany(name, skipped.length)}: ${message}`], {
    argument: 'source',
  });
}
