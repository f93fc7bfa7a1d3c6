// From delimited text to rows of cells.
import type Papa from 'papaparse';
import { CksError } from '../../common/error.js';
import { commonest } from '../common/commonest.js';
import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';

export interface Row {
  /** Where a user finds it, such as "row 3". */
  place: string;
  cells: string[];
}

interface NumberedRow extends Row {
  /** As a spreadsheet counts, from 1. */
  number: number;
}

/** In order of preference: beside semicolons or tabs, commas are likely to be decimal marks. */
const DELIMITERS = ['\t', ';', ',', '|'];
const PREVIEW_ROWS = 50;
const CHUNK_LENGTH = 500_000;
/** Excel's way to state the delimiter. It does not count as a row. */
const DELIMITER_LINE = /^"?sep=(.)"?\n/i;
/** Decoded text never holds this character, so it keeps each line whole. */
export const NO_DELIMITER = '\0';

export const loadPapa = async (): Promise<typeof Papa> => (await library('papaparse', import('papaparse'))).default;

/** The delimiter that gives the most rows one width. Papa Parse's own guess is misled by titles and decimal commas. */
export async function findDelimiter(text: string): Promise<string> {
  const stated = DELIMITER_LINE.exec(text);
  if (stated) return stated[1];
  const papa = await loadPapa();
  let best = { delimiter: NO_DELIMITER, share: 0 };
  for (const delimiter of DELIMITERS) {
    const { data } = papa.parse<string[]>(text.slice(0, CHUNK_LENGTH), { delimiter, preview: PREVIEW_ROWS });
    const widths = data.filter((cells) => !cells.every(isBlank)).map((cells) => cells.length);
    const width = commonest(widths);
    const share = widths.filter((each) => each === width).length / widths.length;
    if (width > 1 && share > best.share) best = { delimiter, share };
  }
  return best.delimiter;
}

/** Leaves out empty rows. */
export async function parseRows(text: string, delimiter: string, pace: Pace): Promise<NumberedRow[]> {
  try {
    return await parseCells(text, { delimiter }, pace);
  } catch (error) {
    // Spreadsheets quote the cells of a .tsv, but most programs do not: to them a quotation mark is only text.
    if (!(error instanceof CksError) || delimiter !== '\t' || !hasEvenTabs(text)) throw error;
    return parseCells(text, { delimiter, fastMode: true }, pace);
  }
}

function hasEvenTabs(text: string): boolean {
  const lines = text.split('\n').filter((line) => !isBlank(line));
  return new Set(lines.map((line) => line.split('\t').length)).size === 1;
}

/** Papa Parse's `fastMode` gives quotation marks no meaning. */
async function parseCells(
  text: string,
  dialect: { delimiter: string; fastMode?: true },
  pace: Pace,
): Promise<NumberedRow[]> {
  const papa = await loadPapa();
  const rows: NumberedRow[] = [];
  let number = 0;
  await new Promise((resolve, reject) => {
    papa.parse<string[]>(text.replace(DELIMITER_LINE, ''), {
      ...dialect,
      newline: '\n',
      chunkSize: CHUNK_LENGTH,
      chunk({ data, errors }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
        // An error past `data` is in a row that the chunk cut short, which is parsed again with the next chunk.
        const broken = errors.find(({ row = 0 }) => row < data.length);
        if (broken) {
          reject(unbalancedQuote(number + (broken.row ?? 0) + 1));
          return parser.abort();
        }
        for (const cells of data) {
          number++;
          if (!cells.every(isBlank)) rows.push({ number, place: `row ${number}`, cells });
        }
        parser.pause();
        pace()
          .then(() => parser.resume())
          .catch(reject);
      },
      complete: resolve,
    } as Papa.ParseConfig<string[]>);
  });
  return rows;
}

function unbalancedQuote(row: number): CksError {
  const remedy = 'Put the whole cell in quotation marks, and double those inside it.';
  return new CksError('invalid-table', `Row ${row} has a quotation mark that does not close its cell. ${remedy}`);
}
