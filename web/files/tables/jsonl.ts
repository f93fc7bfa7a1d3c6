// JSON lines as a table: each line's object is a row. A bare string stands for `{ text }`, and a list for `{ vector }`.
import { checkLimit } from '../../common/limits.js';
import { FILE_LIMITS } from '../common/limits.js';
import { quote } from '../common/problems.js';
import type { Pace, Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { withChoices } from './choices.js';
import { describeColumns, isTextHeading } from './columns.js';
import { kindOfLines, type TableKind } from './kind.js';
import { readTable, type TableContents } from './read-table.js';
import { checkTableSize, Row } from './row.js';
import type { Table } from './table.js';

/** A string, a flat list of numbers, a comma that ends an object, or a number. */
const TOKEN = /"[\s\S]*?(?:(?<!\\)(?:\\\\)*"|$)|\[[\d\s,.e+-]*\]|,(?=\s*[}\]])|(-?\d[\d.e+-]*|NaN|-?Infinity)/gi;
/** An embedding service's answer holds its vector about this far down. */
const DEEPEST_LIST = 6;

export async function readJsonLines(
  text: string,
  kind: TableKind | undefined,
  reading: Reading,
): Promise<TableContents> {
  const lines = new Lines();
  await lines.addAll(text, reading.pace);
  if (lines.rows.length === 0) return { kind: 'documents', items: [], skipped: lines.skipped };
  const table = withChoices(lines.toTable(), reading);
  const found = kind ?? kindOfLines(table);
  // Beside a text or an embedding, nested fields are only metadata.
  const hasContent = table.columns.some(
    ({ index, holds }) => holds === 'prose' || holds === 'lists' || isTextHeading(table.header?.[index] ?? ''),
  );
  if (found === 'records' || found === 'graph' || !hasContent) table.skipped.push(...lines.nestedFields());
  return readTable(table, found, reading);
}

/** Quotes the numbers first, because JSON.parse rounds long ones. Python writes NaN for a missing value. */
function parseAsWritten(json: string): unknown {
  const asText = (token: string, number?: string) => {
    if (number) return number === 'NaN' ? 'null' : `"${number}"`;
    return token === ',' ? '' : token;
  };
  try {
    return JSON.parse(json.replace(TOKEN, asText));
  } catch (error) {
    return error;
  }
}

const isFraction = (value: unknown) => !Number.isInteger(Number(value));

/** Fractions may also come in quotation marks, or with gaps. */
function isNumberList(value: unknown): value is unknown[] {
  if (!Array.isArray(value) || value.length < 2) return false;
  if (value.every((each) => typeof each === 'number')) return true;
  return (
    value.every((each) => (typeof each !== 'object' ? !Number.isNaN(Number(each)) : each === null)) &&
    value.some(isFraction)
  );
}

const listCell = (list: unknown[]) => `[${list.map(String).join()}]`;

class Lines {
  readonly rows: Row[] = [];
  readonly skipped: Skipped[] = [];
  private readonly indices = new Map<string, number>();
  /** The fields that hold something other than true and false. */
  private readonly telling = new Set<string>();
  private readonly firstNested = new Map<string, string>();

  async addAll(text: string, pace: Pace): Promise<void> {
    // A file may be one JSON list of objects, or of vectors, in spite of its name.
    const whole = /^\s*\[\s*[[{]/.test(text) ? parseAsWritten(text) : undefined;
    const isList = Array.isArray(whole);
    for (const [index, each] of (isList ? whole : text.split('\n')).entries()) {
      await pace();
      const row = new Row([], index + 1, isList ? 'entry' : 'line');
      if (isList) this.add(row, each);
      else if (!isBlank(each)) this.add(row, /^\s*["[{]/.test(each) && parseAsWritten(each.trim().replace(/,$/, '')));
    }
  }

  private add(row: Row, value: unknown): void {
    const fields = typeof value === 'string' ? { text: value } : isNumberList(value) ? { vector: value } : value;
    if (!fields || typeof fields !== 'object' || Array.isArray(fields) || fields instanceof Error) {
      const fault =
        fields instanceof Error ? 'valid JSON, as when a comma or a bracket is out of place' : 'a JSON object';
      this.skipped.push(row.skip(`It is not ${fault}. Write each whole object on one line.`));
      return;
    }
    for (const [key, field] of Object.entries(fields)) {
      if (field === null || field === '') continue;
      if (typeof field !== 'object') this.set(row, key, String(field), typeof field !== 'boolean');
      else if (isNumberList(field)) this.set(row, key, listCell(field));
      else {
        if (!this.firstNested.has(key)) this.firstNested.set(key, row.place);
        this.addLists(row, key, field, 1);
      }
    }
    this.rows.push(row);
    checkTableSize(this.rows.length, 0);
    const cells = this.rows.length * this.indices.size;
    checkLimit('It', cells, 'cells or more', FILE_LIMITS.cells, 'Use the same few fields on every line.');
  }

  /** Only lists of fractions count here: others are offsets and ids. */
  private addLists(row: Row, path: string, value: unknown, depth: number): void {
    if (typeof value !== 'object' || value === null || depth > DEEPEST_LIST) return;
    if (isNumberList(value)) {
      if (value.some(isFraction)) this.set(row, path, listCell(value));
    } else if (!Array.isArray(value)) {
      for (const [key, field] of Object.entries(value)) this.addLists(row, `${path}.${key}`, field, depth + 1);
    } else if (value.length === 1) this.addLists(row, path, value[0], depth + 1);
  }

  private set({ cells }: Row, key: string, cell: string, isTelling = true): void {
    const index = this.indices.get(key) ?? this.indices.size;
    this.indices.set(key, index);
    if (isTelling) this.telling.add(key);
    while (cells.length < index) cells.push('');
    cells[index] = cell;
  }

  toTable(): Table {
    const { rows, skipped } = this;
    const header = [...this.indices.keys()];
    // True and false are evidence in records, but never a table's text or its names.
    const columns = describeColumns(rows, header.length).map((column) =>
      this.telling.has(header[column.index]) ? column : { ...column, holds: 'nothing' as const },
    );
    return { delimiter: ',', header, rows, columns, skipped };
  }

  nestedFields(): Skipped[] {
    return Array.from(this.firstNested, ([key, place]) => ({
      name: `field ${quote(key)}`,
      code: 'invalid-column',
      message: `Its lists and objects are left out, the first in ${place}. Write them as text to use them.`,
    }));
  }
}
