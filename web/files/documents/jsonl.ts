import type { Contents, Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';
import { readTextColumn } from '../tables/text-column.js';

const cellOf = (value: unknown) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');

/** Reads each line's object as a row of a table. A bare string stands for `{ text }`. */
export async function readJsonLines(text: string, { column, pace }: Reading): Promise<Contents<string>> {
  const records: { place: string; fields: Record<string, unknown> }[] = [];
  const keys = new Set<string>();
  const skipped: Skipped[] = [];
  for (const [index, line] of text.split('\n').entries()) {
    await pace();
    if (isBlank(line)) continue;
    const place = `line ${index + 1}`;
    const fields = parseLine(line.trim());
    if (fields) {
      records.push({ place, fields });
      for (const key of Object.keys(fields)) if (cellOf(fields[key]) !== '') keys.add(key);
    } else {
      const message = 'It is not a JSON object. Write each whole object on one line.';
      skipped.push({ name: place, code: 'invalid-row', message });
    }
  }
  if (records.length === 0) return { items: [], skipped };

  const header = [...keys];
  const rows = records.map(({ place, fields }) => ({ place, cells: header.map((key) => cellOf(fields[key])) }));
  const contents = readTextColumn(header, rows, column);
  return { items: contents.items, skipped: [...skipped, ...contents.skipped] };
}

function parseLine(line: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(line);
    if (typeof value === 'string') return { text: value };
    return line.startsWith('{') ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}
