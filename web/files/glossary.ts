// A glossary as a table.
import { CksError } from '../common/error.js';
import type { GlossaryEntry } from '../common/types.js';
import { readGlossary } from '../input/glossary.js';
import { quote } from './common/problems.js';
import { bytesOf } from './common/source.js';
import { decodeText, isBlank } from './common/text.js';
import { createPace } from './platform/pace.js';
import { underHeadings } from './tables/columns.js';
import { parseRows } from './tables/delimited.js';
import { findDelimiter } from './tables/delimiter.js';
import type { Row } from './tables/row.js';
import { rowsIfWorkbook } from './tables/workbook.js';
import { fields } from './writing/columns.js';
import { unescapeName, writeCsv } from './writing/csv.js';

const HEADER = ['a', 'b', 'weight'] as const;
const WEIGHT_DIGITS = 4;
const NAME_THE_COLUMNS = 'Head the two columns of terms "a" and "b".';

const notGlossary = (reason: string) => new CksError('invalid-input', `The file is not a glossary: ${reason}`);

/** Writes CSV with the header a,b,weight, which `parseGlossary` reads back. */
export async function formatGlossary(entries: { a: string; b: string; weight?: number }[]): Promise<string> {
  const checked = readGlossary(entries, 'entries', 'invalid-input');
  const rows = checked.map(({ a, b, weight }) => ({ a, b, weight: Number(weight.toPrecision(WEIGHT_DIGITS)) }));
  return writeCsv(rows, fields(...HEADER));
}

/** Reads what `formatGlossary` wrote, or any two columns of terms as CSV, TSV or .xlsx. It suits `match`'s `glossary`. */
export async function parseGlossary(file: Blob): Promise<GlossaryEntry[]> {
  const rows = await readTermRows(await bytesOf(file));
  const headed = underHeadings(rows, ['a', 'b']);
  const [a, b, weight] = headed ? HEADER.map((heading) => headed.headings.indexOf(heading)) : [0, 1, 2];
  // Another heading over two columns does no harm as an entry, but over the weights it is no number.
  const hasOtherHeader = rows.length > 1 && weightOf(rows[0].cells[weight]) === undefined;

  const entries = (headed?.body ?? rows.slice(Number(hasOtherHeader))).flatMap(({ number, cells }) => {
    if (!headed && !cells.slice(HEADER.length).every(isBlank)) {
      throw notGlossary(`row ${number} has more than three cells. ${NAME_THE_COLUMNS}`);
    }
    const [first, second] = [a, b].map((column) => (cells[column] ?? '').trim());
    const amount = weightOf(cells[weight]);
    if (amount === undefined) {
      const remedy = headed ? 'Give a number, 0 or more, or leave it empty.' : NAME_THE_COLUMNS;
      throw notGlossary(`row ${number} has ${quote(cells[weight])} for a weight. ${remedy}`);
    }
    // A term that has yet to be translated says nothing.
    return first && second ? [{ a: first, b: second, weight: amount }] : [];
  });
  if (entries.length > 0 || headed?.body.length === 0) return entries;
  throw notGlossary('no row has two terms. Give each row a term of set A, a comma, and its term in set B.');
}

async function readTermRows(bytes: Uint8Array<ArrayBuffer>): Promise<Row[]> {
  const sheets = await rowsIfWorkbook(bytes, createPace());
  if (sheets) return sheets.find(({ isHidden, rows }) => !isHidden && rows.length > 0)?.rows ?? [];
  const text = await decodeText(bytes).catch((cause) => {
    if (cause.code !== 'not-utf8') throw cause;
    throw new CksError(cause.code, 'It is not UTF-8 text. Save it as .xlsx, or as "CSV UTF-8".', { cause });
  });
  const rows = await parseRows(text, await findDelimiter(text), createPace());
  return rows.map((row) => row.withCells(row.cells.map(unescapeName)));
}

function weightOf(cell = ''): number | undefined {
  const weight = isBlank(cell) ? 1 : Number(cell.replace(',', '.'));
  return weight >= 0 && weight < Infinity ? weight : undefined;
}
