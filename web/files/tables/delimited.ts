// From delimited text to rows of cells.
import type Papa from 'papaparse';
import { CksError } from '../../common/error.js';
import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { isCode } from './numbers.js';
import { checkTableSize, Row } from './row.js';

const CHUNK_LENGTH = 500_000;
const MOST_CHUNKS = 50;
/** Sharing takes time, so it is for texts of this many characters or more. */
const SHARED = { characters: 20_000_000, columns: 20, values: 50_000 };
/** Excel's way to state the delimiter. It does not count as a row. */
export const DELIMITER_LINE = /^"?sep=(.)"?\n/i;

export const loadPapa = async (): Promise<typeof Papa> => (await library('papaparse', import('papaparse'))).default;

/** Leaves out empty rows. Papa Parse's `fastMode` gives quotation marks no meaning. */
export async function parseRows(text: string, delimiter: string, pace: Pace, fastMode?: true): Promise<Row[]> {
  const quoted = await parseCells(text, { delimiter, fastMode }, pace);
  const broken = quoted.broken ?? findSwallowingRow(quoted.rows, delimiter)?.number;
  if (broken === undefined) return quoted.rows;

  // Spreadsheets quote the cells of a .tsv, but most programs do not: to them a quotation mark is only text.
  if (delimiter === '\t') {
    const { rows } = await parseCells(text, { delimiter, fastMode: true }, pace);
    const widths = rows.filter(({ number }) => number >= broken - 1).map(({ cells }) => cells.length);
    if (widths.every((width) => width === widths[0])) return rows;
  }
  const fault = quoted.broken ? 'does not close its cell' : 'takes the lines below it into one cell';
  const remedy = 'Put the whole cell in quotation marks, and double those inside it, or save the table as .xlsx.';
  throw new CksError(
    'invalid-table',
    `Row ${broken} (line ${lineOf(broken, quoted.rows)}) has a quotation mark that ${fault}. ${remedy}`,
  );
}

const lineOf = (number: number, rows: Row[]) =>
  rows.reduce((line, row) => line + (row.number < number ? row.cells.join().split('\n').length - 1 : 0), number);

/** Two stray quotation marks, rows apart, make valid CSV: one cell, whose lines would each be a row of the table. */
function findSwallowingRow(rows: Row[], delimiter: string): Row | undefined {
  const spanning = rows.filter(({ cells }) => cells.some((cell) => cell.includes('\n')));
  function swallows({ cells }: Row): boolean {
    // A comma of the text has a space after it.
    const parts = cells.join(delimiter).replaceAll(`${delimiter} `, ' ').split('\n');
    const lines = parts.filter((line) => !isBlank(line)).map((line) => line.split(delimiter));
    const fits = (line: string[]) =>
      line.length === cells.length && cells.every((cell, at) => !isCode(cell) || isCode(line[at]) || !line[at]);
    return (lines.length - 1) * (cells.length - 1) > 1 && lines.every(fits);
  }
  // One real cell of several lines shows that the file's writer quotes its cells.
  return delimiter !== ' ' && spanning.every(swallows) ? spanning[0] : undefined;
}

/** Towns, names and dates come again and again. One string for each halves the memory of a long table. */
function createSharing(): (cell: string, column: number) => string {
  const columns = Array.from({ length: SHARED.columns }, () => ({ seen: new Map<string, string>(), hits: 0 }));
  return (cell, index) => {
    const column = columns[index];
    // A column of ids fills its list with no hit.
    if (!column || column.seen.size > column.hits + SHARED.values / 2) return cell;
    const earlier = column.seen.get(cell);
    if (earlier !== undefined) column.hits++;
    else if (column.seen.size < SHARED.values) column.seen.set(cell, cell);
    return earlier ?? cell;
  };
}

/** Stops at the first row whose quotation marks do not pair up, and gives its number as `broken`. */
async function parseCells(
  text: string,
  dialect: Papa.ParseConfig,
  pace: Pace,
): Promise<{ rows: Row[]; broken?: number }> {
  const papa = await loadPapa();
  const rows: Row[] = [];
  const share = text.length < SHARED.characters ? String : createSharing();
  let number = 0;
  let cellCount = 0;
  return new Promise((resolve, reject) => {
    papa.parse<string[]>(text.replace(DELIMITER_LINE, ''), {
      ...dialect,
      newline: '\n',
      // A row that never ends is parsed again with every chunk, so there are only so many.
      chunkSize: Math.max(CHUNK_LENGTH, Math.ceil(text.length / MOST_CHUNKS)),
      chunk({ data, errors }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
        // An error past `data` is in a row that the chunk cut short, which is parsed again with the next chunk.
        const error = errors.find(({ row = 0 }) => row < data.length);
        for (const cells of data.slice(0, error?.row)) {
          number++;
          cellCount += cells.length;
          if (!cells.every(isBlank)) rows.push(new Row(cells.map(share), number));
        }
        if (error) {
          resolve({ rows, broken: number + 1 });
          return parser.abort();
        }
        parser.pause();
        pace()
          .then(() => checkTableSize(rows.length, cellCount))
          .then(() => parser.resume())
          .catch(reject);
      },
      complete: () => resolve({ rows }),
    } as Papa.ParseConfig<string[]>);
  });
}
