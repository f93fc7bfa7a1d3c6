// JSON as a table: each object of a list, or on a line, is a row. A string stands for `{ text }`, and a list for `{ vector }`.
import { CksError } from '../../common/error.js';
import { isRecord } from '../../common/values.js';
import { quote } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { describeColumns, SAMPLE_ROWS } from './columns.js';
import { isNumeral } from './numbers.js';
import { checkTableSize, Row } from './row.js';
import type { Table } from './table.js';

/** A string, a flat list of numbers that holds no long id, a comma that ends an object, or a number. */
const TOKEN =
  /"[\s\S]*?(?:(?<!\\)(?:\\\\)*"|$)|\[(?![\d\s,.e+-]*?(?<![\d.])\d{16})[\d\s,.e+-]*\]|,(?=\s*[}\]])|(-?\d[\d.e+-]*|NaN|-?Infinity)/gi;
/** How much more alike cells must be one way than the other, for that to be the way of the columns. */
const CLEAR_LEAD = 0.2;
const OTHER_LIST = 'Only one list of objects is read. To read this one, save it by itself.';

export async function parseJson(text: string, pace: Pace): Promise<Table> {
  const { list, others = [] } = findList(text) ?? {};
  const rows: Row[] = [];
  const skipped = others.map((key) => ({ name: `list ${quote(key)}`, code: 'other-sheet', message: OTHER_LIST }));
  const indices = new Map<string, number>();

  /** A nested field is named by its path, such as "address.town". The entries of a list share a cell. */
  function add(cells: string[], path: string, value: unknown): void {
    if (value === null || value === '') return;
    if (typeof value === 'object' && !isVector(value)) {
      for (const [key, field] of Object.entries(value as object)) {
        add(cells, Array.isArray(value) ? path : `${path}.${key}`, field);
      }
      return;
    }
    const index = indices.get(path) ?? indices.size;
    indices.set(path, index);
    while (cells.length <= index) cells.push('');
    cells[index] += (cells[index] && ', ') + (isVector(value) ? `[${value.map(String)}]` : value);
  }

  for (const [index, each] of (list ?? text.split('\n')).entries()) {
    await pace();
    if (!list && isBlank(each as string)) continue;
    const value = list ? each : /^\s*["[{]/.test(each as string) && parseAsWritten(each as string);
    const fields = typeof value === 'string' ? { text: value } : isVector(value) ? { vector: value } : value;
    const row = new Row([], index + 1, list ? 'entry' : 'line');
    if (!fields || typeof fields !== 'object' || Array.isArray(fields) || fields instanceof Error) {
      const fault =
        fields instanceof Error ? 'valid JSON, as when a comma or a bracket is out of place' : 'a JSON object';
      skipped.push(row.skip(`It is not ${fault}. Write each whole object on one line.`));
      continue;
    }
    for (const [key, field] of Object.entries(fields)) add(row.cells, key, field);
    rows.push(row);
    checkTableSize(rows.length, rows.length * indices.size);
  }
  if (rows.length > 0) return { hasHeader: true, rows, columns: describeColumns(rows, [...indices.keys()]), skipped };
  const [fault] = skipped;
  throw new CksError(fault?.code ?? 'empty', fault ? `See ${fault.name}: ${fault.message}` : 'It holds no rows.');
}

/** The rows of a file that is one JSON value: a list, objects by their ids, or an object around one list of them. */
export function findList(text: string): { list: unknown[]; others?: string[] } | undefined {
  if (!/^\s*[[{]/.test(text) || /^\s*(\{.*\}|\[.*\]),? *\n\s*[[{]/.test(text)) return undefined;
  const whole = parseAsWritten(text);
  if (whole instanceof Error && /^\s*[[{] *\n/.test(text)) {
    throw new CksError('invalid-table', 'It is not valid JSON, as when it is cut short, or a comma is missing.');
  }
  if (Array.isArray(whole)) return isVector(whole) ? undefined : { list: whole };
  const entries = Object.entries(whole as object);
  if (entries.length > 1 && entries.every(([, row]) => isRecord(row))) {
    if (areColumns(entries)) {
      const remedy = "Save it as a list of rows, in pandas with orient='records'.";
      throw new CksError('ambiguous', `Its objects seem to be columns. ${remedy}`);
    }
    return { list: entries.map(([id, row]) => ({ id, ...row })) };
  }
  const lists = entries.filter(([, field]) => Array.isArray(field) && field.some(isRecord));
  const [main, rival] = lists.filter(([, list]) => isRecord(list[1]));
  return main && !rival
    ? { list: main[1], others: lists.filter((each) => each !== main).map(([key]) => key) }
    : undefined;
}

/** A column's fields are numbered as rows are, or else its cells are alike. Failing that, tables are taller than wide. */
function areColumns(entries: [string, object][]): boolean {
  const keys = Object.keys(entries[0][1]);
  if (keys.length === 0 || entries.every(([id]) => /^\d+$/.test(id))) return false;
  if (keys.every((key) => /^-?\d+(\.0)?$/.test(key))) return true;
  const objects = entries.slice(0, SAMPLE_ROWS).map(([, fields]) => fields);
  if (keys.length < 2 || objects.some((fields) => String(Object.keys(fields)) !== String(keys))) return false;
  const forms = objects.map((fields) => Object.values(fields).slice(0, SAMPLE_ROWS).map(formOf));
  const lead = shareAlike(forms) - shareAlike(forms[0].map((_, at) => forms.map((line) => line[at])));
  return Math.abs(lead) > CLEAR_LEAD ? lead > 0 : keys.length > entries.length;
}

function formOf(cell: unknown): string | undefined {
  if (cell === null || cell === '') return undefined;
  return isNumeral(String(cell))
    ? '0'
    : String(cell)
        .replace(/\p{L}+/gu, 'a')
        .replace(/\d+/g, '0');
}

/** Of the filled cells that follow one another in a line, the share that have one form. */
function shareAlike(lines: (string | undefined)[][]): number {
  const filled = lines.map((line) => line.filter(Boolean));
  const alike = filled.flatMap((line) => line.slice(1).map((form, before) => form === line[before]));
  return alike.filter(Boolean).length / Math.max(alike.length, 1);
}

/** Quotes the numbers first, because JSON.parse rounds long ones. Python writes NaN for a missing value. */
function parseAsWritten(json: string): unknown {
  const asText = (token: string, number?: string) => {
    if (number) return number === 'NaN' ? 'null' : `"${number}"`;
    return token === ',' ? '' : token;
  };
  try {
    return JSON.parse(json.trim().replace(/,$/, '').replace(TOKEN, asText));
  } catch (error) {
    return error;
  }
}

/** Fractions may also come in quotation marks, or with gaps. */
function isVector(value: unknown): value is unknown[] {
  if (!Array.isArray(value) || value.length < 2) return false;
  if (value.every((each) => typeof each === 'number')) return true;
  const isNumber = (each: unknown) => (typeof each === 'object' ? each === null : !Number.isNaN(Number(each)));
  return value.every(isNumber) && value.some((each) => !Number.isInteger(Number(each)));
}
