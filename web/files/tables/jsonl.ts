// JSON lines as a table: each line's object is a row. A bare string stands for `{ text }`.
import { checkLimit } from '../../common/limits.js';
import { FILE_LIMITS } from '../common/limits.js';
import { quote } from '../common/problems.js';
import type { Pace, Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { describeColumns, isTextHeading, isWordy } from './columns.js';
import { kindOfTexts } from './kind.js';
import { readTable, type TableContents } from './read-table.js';
import type { Table } from './table.js';

interface Line {
  place: string;
  text: string;
  fields: Record<string, unknown>;
}

const STRING_OR_LITERAL = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?\d[\d.e+-]*|true|false)/gi;

export async function readJsonLines(text: string, reading: Reading): Promise<TableContents> {
  const { as, pace } = reading;
  const { lines, skipped } = await parseLines(text, pace);
  if (lines.length === 0) return { kind: 'documents', items: [], skipped };
  const table = tabulate(lines, skipped);
  const kind = as === 'documents' || as === 'records' || as === 'graph' ? as : kindOfLines(table);
  if (kind === 'documents') return readTable(table, kind, reading);

  for (const line of lines) {
    await pace();
    if (line.text.startsWith('{')) line.fields = parseAsWritten(line.text);
  }
  return readTable(tabulate(lines, [...skipped, ...nestedFields(lines)]), kind, reading);
}

/** A field of text with others beside it is the usual form of a corpus, so that stays documents. */
function kindOfLines(table: Table): TableContents['kind'] {
  const kind = kindOfTexts(table);
  const isAllNumbers = table.columns.length > 1 && !table.columns.some(isWordy);
  return kind === 'documents' && isAllNumbers && !table.header?.some(isTextHeading) ? 'records' : kind;
}

async function parseLines(text: string, pace: Pace): Promise<{ lines: Line[]; skipped: Skipped[] }> {
  const lines: Line[] = [];
  const skipped: Skipped[] = [];
  const message = 'It is not a JSON object. Write each whole object on one line.';
  for (const [index, line] of text.split('\n').entries()) {
    await pace();
    if (isBlank(line)) continue;
    const place = `line ${index + 1}`;
    const fields = parseLine(line.trim());
    if (fields) lines.push({ place, text: line.trim(), fields });
    else skipped.push({ name: place, code: 'invalid-row', message });
  }
  return { lines, skipped };
}

function parseLine(line: string): Line['fields'] | undefined {
  try {
    const value: unknown = JSON.parse(line);
    if (typeof value === 'string') return { text: value };
    return line.startsWith('{') ? (value as Line['fields']) : undefined;
  } catch {
    return undefined;
  }
}

/** Quotes the numbers of a valid line first, because JSON.parse rounds long ones. */
const parseAsWritten = (line: string): Line['fields'] =>
  JSON.parse(line.replace(STRING_OR_LITERAL, (token, literal) => (literal ? `"${token}"` : token)));

const cellOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');

function tabulate(lines: Line[], skipped: Skipped[]): Table {
  const keys = new Set<string>();
  for (const { fields } of lines) for (const key of Object.keys(fields)) if (cellOf(fields[key]) !== '') keys.add(key);
  const header = [...keys];
  checkLimit('It', lines.length * keys.size, 'cells', FILE_LIMITS.cells, 'Use the same few fields on every line.');
  const rows = lines.map(({ place, fields }) => ({ place, cells: header.map((key) => cellOf(fields[key])) }));
  return { delimiter: ',', header, rows, columns: describeColumns(rows, header.length), skipped };
}

function nestedFields(lines: Line[]): Skipped[] {
  const firstPlace = new Map<string, string>();
  for (const { place, fields } of lines) {
    for (const [key, value] of Object.entries(fields)) {
      if (typeof value === 'object' && value !== null && !firstPlace.has(key)) firstPlace.set(key, place);
    }
  }
  return Array.from(firstPlace, ([key, place]) => ({
    name: `field ${quote(key)}`,
    code: 'invalid-column',
    message: `Its lists and objects are left out, the first in ${place}. Write them as text to use them.`,
  }));
}
