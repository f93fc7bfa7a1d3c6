// The sheets of an .xlsx file (ECMA-376), as rows of the text that their cells show.
import { CksError } from '../../common/error.js';
import { listArchive } from '../common/archive.js';
import { describeFailure, library } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { evenLineEnds, isBlank } from '../common/text.js';
import { type CellFormat, loadCellFormats } from './cell-formats.js';
import { checkTableSize, Row } from './row.js';

export interface Sheet {
  name: string;
  isHidden: boolean;
  /** The rows that are not empty, and the numbers of the hidden rows and columns, from 1. */
  read(): Promise<{ rows: Row[]; hiddenRows: Set<number>; isHiddenColumn(number: number): boolean }>;
}

type Attributes = Record<string, string>;
/** Calls `visit` as each element closes, with the text within it and the name of its parent. */
type Walk = (
  path: string | undefined,
  visit: (tag: string, has: Attributes, text: string, parent?: string) => void,
) => Promise<void>;

/** How the container of .xls files starts. Office also keeps a workbook with a password in one. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];
const ZIP_FILE = [0x50, 0x4b, 0x03, 0x04];
const INDEX = 'xl/workbook.xml';
const CHUNK_LENGTH = 200_000;

const startsWith = (bytes: Uint8Array, signature: number[]) => signature.every((byte, at) => bytes[at] === byte);
const isOn = (flag?: string) => flag === '1' || flag === 'true';

/** For files that come without a name, such as a table of pairs. Undefined if the bytes are not a workbook's. */
export async function rowsIfWorkbook(bytes: Uint8Array<ArrayBuffer>, pace: Pace) {
  if (!startsWith(bytes, ZIP_FILE) && !startsWith(bytes, COMPOUND_FILE)) return undefined;
  try {
    const sheets = await readSheets(bytes, pace);
    return await Promise.all(sheets.map(async (sheet) => ({ ...sheet, rows: (await sheet.read()).rows })));
  } catch (cause) {
    const { code, message } = describeFailure('', cause);
    throw new CksError(code, message, { cause });
  }
}

/** A formula gives the value that was saved with it. */
export async function readSheets(bytes: Uint8Array<ArrayBuffer>, pace: Pace): Promise<Sheet[]> {
  if (startsWith(bytes, COMPOUND_FILE)) {
    throw new CksError('encrypted', 'It has a password, or is an old .xls file. Save it as .xlsx without a password.');
  }
  const walk = await openParts(bytes, pace);
  // Each part's path, by its id and by its type.
  const paths = new Map([
    ['styles', 'xl/styles.xml'],
    ['sharedStrings', 'xl/sharedStrings.xml'],
  ]);
  await walk('xl/_rels/workbook.xml.rels', (_, { Id, Type = '', Target }) => {
    if (!Target) return;
    for (const key of [Id, Type.replace(/.*\//, '')])
      paths.set(key, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
  });
  const listed: Attributes[] = [];
  let isFrom1904 = false;
  await walk(INDEX, (tag, has) => {
    if (tag === 'sheet') listed.push(has);
    if (tag === 'workbookPr') isFrom1904 ||= isOn(has.date1904);
  });
  const strings: string[] = [];
  let runs = '';
  await walk(paths.get('sharedStrings'), (tag, _, text, parent) => {
    // The readings above Japanese text are no part of it.
    if (tag === 't' && parent !== 'rPh') runs += text;
    if (tag !== 'si') return;
    strings.push(unescapeCell(runs));
    runs = '';
  });
  const codes = new Map<string, string>();
  const styles: string[] = [];
  await walk(paths.get('styles'), (tag, has, _, parent) => {
    if (tag === 'numFmt' && parent === 'numFmts') codes.set(has.numFmtId, has.formatCode);
    if (tag === 'xf' && parent === 'cellXfs') styles.push(has.numFmtId);
  });
  const formats = await loadCellFormats(
    styles.map((id) => codes.get(id) ?? Number(id)),
    isFrom1904,
  );

  return listed.map((has) => {
    const path = paths.get(has[Object.keys(has).find((key) => key.endsWith(':id')) ?? '']);
    const isHidden = /hidden/i.test(has.state ?? '');
    return { name: has.name, isHidden, read: () => readCells((visit) => walk(path, visit), strings, formats) };
  });
}

async function readCells(walk: (visit: Parameters<Walk>[1]) => Promise<void>, strings: string[], format: CellFormat) {
  const rows: Row[] = [];
  const hiddenRows = new Set<number>();
  const hiddenColumns: Attributes[] = [];
  let [cells, value, column, number, count] = [[] as string[], '', 0, 0, 0];
  await walk((tag, has, text, parent) => {
    if (tag === 'v' || (tag === 't' && parent !== 'rPh')) value += text;
    else if (tag === 'col' && isOn(has.hidden)) hiddenColumns.push(has);
    else if (tag === 'c') {
      // A cell or a row that does not say where it is follows the one before it.
      const letters = /^[A-Z]{1,3}/.exec(has.r ?? '')?.[0];
      column = letters ? [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) : column + 1;
      if (value === '') return;
      while (cells.length < column) cells.push('');
      const isText = has.t === 'inlineStr' || has.t === 'str' || has.t === 'e';
      cells[column - 1] =
        has.t === 's' ? (strings[Number(value)] ?? '') : isText ? unescapeCell(value) : format(value, has);
      value = '';
    } else if (tag === 'row' && parent === 'sheetData') {
      number = Number(has.r ?? number + 1);
      count += cells.length;
      if (isOn(has.hidden)) hiddenRows.add(number);
      if (!cells.every(isBlank)) rows.push(new Row(cells, number));
      checkTableSize(rows.length, count);
      [cells, column] = [[], 0];
    }
  });
  const isHiddenColumn = (at: number) => hiddenColumns.some(({ min, max }) => at >= Number(min) && at <= Number(max));
  return { rows, hiddenRows, isHiddenColumn };
}

const unescapeCell = (text: string) =>
  evenLineEnds(text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));

async function openParts(bytes: Uint8Array<ArrayBuffer>, pace: Pace): Promise<Walk> {
  const entries = await listArchive(new Blob([bytes]));
  if (!entries.some(({ name }) => name === INDEX)) {
    throw new CksError('unreadable', 'It is not an Excel workbook. Save it again as .xlsx.');
  }
  const { Parser } = await library('htmlparser2', import('htmlparser2'));
  return async (path, visit) => {
    const xml = new TextDecoder().decode(await entries.find(({ name }) => name === path)?.bytes());
    const open: { tag: string; has: Attributes; text: string }[] = [{ tag: '', has: {}, text: '' }];
    const parser = new Parser(
      {
        onopentag: (name, has) => open.push({ tag: name.slice(name.indexOf(':') + 1), has, text: '' }),
        ontext(text) {
          open[open.length - 1].text += text;
        },
        onclosetag() {
          const closed = open.pop();
          if (closed) visit(closed.tag, closed.has, closed.text, open.at(-1)?.tag);
        },
      },
      { xmlMode: true },
    );
    for (let start = 0; start < xml.length; start += CHUNK_LENGTH) {
      parser.write(xml.slice(start, start + CHUNK_LENGTH));
      await pace();
    }
    if (open.length > 1) throw new Error(`${path} is cut short`);
  };
}
