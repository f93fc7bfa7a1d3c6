// From the bytes of an .xlsx file to rows of cells.
import { CksError } from '../../common/error.js';
import { listArchive } from '../common/archive.js';
import { library } from '../common/problems.js';
import { isSource } from '../common/source.js';
import { evenLineEnds, isBlank } from '../common/text.js';
import { checkTableSize, Row } from './row.js';

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** Those that are not empty. */
  rows: Row[];
}

/** How the container of .xls files starts. Office also keeps a workbook with a password in one. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

const INDEX = 'xl/workbook.xml';

/** A formula gives the value that was saved with it. */
export async function readSheets(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[]> {
  if (COMPOUND_FILE.every((byte, at) => bytes[at] === byte)) {
    throw new CksError('encrypted', 'It has a password, or is an old .xls file. Save it as .xlsx without a password.');
  }
  const parts = await unpack(bytes);
  const hidden = listHidden(parts[INDEX]);
  const { zipSync } = await library('fflate', import('fflate'));
  const { default: readWorkbook } = await library('read-excel-file', import('read-excel-file/universal'));
  // The library would unpack a large sheet in a worker, which fails under `node --input-type=module`.
  const stored = zipSync(parts, { level: 0 }) as Uint8Array<ArrayBuffer>;
  const sheets = await readWorkbook(new Blob([stored]), { trim: false, parseNumber: numberText });
  // A sheet that is only a chart has no data.
  return sheets.map(({ sheet, data = [] }, at) => {
    checkTableSize(data.length, data.length * (data[0]?.length ?? 0));
    const rows = data.map((cells, index) => new Row(cells.map(cellText), index + 1));
    return { name: sheet, isHidden: hidden[at] ?? false, rows: rows.filter(({ cells }) => !cells.every(isBlank)) };
  });
}

/** Our own reader of archives refuses one that would unpack to too much, which the library's does not. */
async function unpack(bytes: Uint8Array<ArrayBuffer>): Promise<Record<string, Uint8Array>> {
  const parts: Record<string, Uint8Array> = {};
  for (const entry of await listArchive(new Blob([bytes]))) {
    if (isSource(entry) && /\.(xml|rels)$/.test(entry.name)) parts[entry.name] = await entry.bytes();
  }
  if (parts[INDEX]) return parts;
  throw new CksError('unreadable', 'It is not an Excel workbook. Save it again as .xlsx.');
}

/** The library does not say which sheets are hidden. */
function listHidden(index: Uint8Array): boolean[] {
  const tags = new TextDecoder().decode(index).match(/<(\w+:)?sheet\s[^<]*/g) ?? [];
  return tags.map((tag) => /\sstate="(hidden|veryHidden)"/.test(tag));
}

/** Excel stores 1.1 as 1.1000000000000001. The digits of a long id must stay. */
const numberText = (stored: string) => (/^-?\d+$/.test(stored) ? stored : String(Number(stored)));

function cellText(value: unknown): string {
  if (value instanceof Date)
    return (
      value
        .toJSON()
        ?.replace(/(T00:00:00)?\.\d+Z$/, '')
        .replace('T', ' ') ?? ''
    );
  return typeof value === 'boolean' ? String(value).toUpperCase() : evenLineEnds(String(value ?? ''));
}
