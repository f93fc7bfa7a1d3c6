// From delimited text to rows of cells.
import type Papa from 'papaparse';
import { CksError } from '../../common/error.js';
import { commonest } from '../common/commonest.js';
import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { checkTableSize, Row } from './row.js';
import { findSwallowingRow } from './stray-quotes.js';

/** Papa Parse's `fastMode` gives quotation marks no meaning. */
export interface Dialect {
  delimiter: string;
  fastMode?: true;
}

/** In order of preference: beside semicolons or tabs, commas are likely to be decimal marks. */
const DELIMITERS = ['\t', ';', ',', '|'];
const PREVIEW_ROWS = 50;
const CHUNK_LENGTH = 500_000;
const MOST_CHUNKS = 50;
/** Excel's way to state the delimiter. It does not count as a row. */
const DELIMITER_LINE = /^"?sep=(.)"?\n/i;
/** Decoded text never holds this character, so it keeps each line whole. */
export const NO_DELIMITER = '\0';

export const loadPapa = async (): Promise<typeof Papa> => (await library('papaparse', import('papaparse'))).default;

/** The first rows that are not empty. */
export async function previewCells(text: string, dialect: Dialect): Promise<string[][]> {
  const settings = { ...dialect, newline: '\n', preview: PREVIEW_ROWS, skipEmptyLines: 'greedy' } as const;
  return (await loadPapa()).parse<string[]>(text.slice(0, CHUNK_LENGTH), settings).data;
}

/** The delimiter that gives the most rows one width. Papa Parse's own guess is misled by titles and decimal commas. */
export async function findDelimiter(text: string): Promise<string> {
  const stated = DELIMITER_LINE.exec(text);
  if (stated) return stated[1];
  let best = { delimiter: NO_DELIMITER, share: 0 };
  for (const delimiter of DELIMITERS) {
    const widths = (await previewCells(text, { delimiter })).map((cells) => cells.length);
    const width = commonest(widths);
    const share = widths.filter((each) => each === width).length / widths.length;
    if (width > 1 && share > best.share) best = { delimiter, share };
  }
  return best.delimiter;
}

/** Leaves out empty rows. */
export async function parseRows(text: string, delimiter: string, pace: Pace): Promise<Row[]> {
  const quoted = await parseCells(text, { delimiter }, pace);
  const broken = quoted.broken ?? findSwallowingRow(quoted.rows, delimiter)?.number;
  if (broken === undefined) return quoted.rows;

  // Spreadsheets quote the cells of a .tsv, but most programs do not: to them a quotation mark is only text.
  if (delimiter === '\t') {
    const { rows } = await parseCells(text, { delimiter, fastMode: true }, pace);
    const widths = rows.filter(({ number }) => number >= broken - 1).map(({ cells }) => cells.length);
    if (widths.every((width) => width === widths[0])) return rows;
  }
  const remedy = 'Put the whole cell in quotation marks, and double those inside it.';
  throw new CksError('invalid-table', `Row ${broken} has a quotation mark that does not close its cell. ${remedy}`);
}

/** Stops at the first row whose quotation marks do not pair up, and gives its number as `broken`. */
export async function parseCells(
  text: string,
  dialect: Dialect,
  pace: Pace,
): Promise<{ rows: Row[]; broken?: number }> {
  const papa = await loadPapa();
  const rows: Row[] = [];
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
        if (error) {
          resolve({ rows, broken: number + (error.row ?? 0) + 1 });
          return parser.abort();
        }
        for (const cells of data) {
          number++;
          cellCount += cells.length;
          if (!cells.every(isBlank)) rows.push(new Row(cells, number));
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
