// From the text of a table of pairs, in either format, to rows of names.
import { CksError } from '../../common/error.js';
import { isBlank } from '../common/text.js';
import { createPace } from '../platform/pace.js';
import { sameHeading } from '../tables/columns.js';
import { findDelimiter, parseRows } from '../tables/delimited.js';
import { JSON_FORMAT, unescapeName } from './cells.js';

export interface NamedRow {
  row: number;
  a: string | null;
  b: string | null;
  forbidden?: boolean;
}

const notPairs = (reason: string) => new CksError('invalid-input', `The file is not a table of pairs: ${reason}`);

export const readRows = async (text: string): Promise<NamedRow[]> =>
  /^\s*[{[]/.test(text) ? readJsonRows(text) : readCsvRows(text);

async function readCsvRows(text: string): Promise<NamedRow[]> {
  // The header alone decides the delimiter, because the rows below it may have any number of cells.
  const headerLine = /^(?=(.*[,;\t|])?[" ]*a[" ]*([,;\t|]|$))(?=(.*[,;\t|])?[" ]*b[" ]*([,;\t|]|$)).*/im.exec(text);
  const rows = headerLine ? await parseRows(text, await findDelimiter(headerLine[0]), createPace()) : [];
  for (const [position, { cells }] of rows.entries()) {
    const [a, b] = ['a', 'b'].map((heading) => cells.findIndex((cell) => sameHeading(cell, heading)));
    if (a < 0 || b < 0) continue;
    const name = (cell = '') => (isBlank(cell) ? null : unescapeName(cell));
    return rows.slice(position + 1).map(({ number, cells }) => ({ row: number, a: name(cells[a]), b: name(cells[b]) }));
  }
  if (text.includes(`"${JSON_FORMAT.format}"`)) {
    throw notPairs('it has other text before its JSON, such as a comment or a code fence. Keep only the JSON.');
  }
  throw notPairs('it has no header row with the columns "a" and "b". Add one.');
}

function readJsonRows(text: string): NamedRow[] {
  let table: { format?: unknown; version?: unknown; pairs?: unknown; decisions?: Record<string, unknown> };
  try {
    table = JSON.parse(text);
  } catch (error) {
    throw notPairs(`its JSON is broken (${(error as Error).message}).`);
  }
  if (table.format !== JSON_FORMAT.format) throw notPairs(`its "format" is not "${JSON_FORMAT.format}".`);
  if (Number(table.version) !== JSON_FORMAT.version) {
    const versions = `version ${JSON.stringify(table.version)}, and this release reads version ${JSON_FORMAT.version}`;
    throw new CksError('invalid-input', `The table of pairs has ${versions}. Update convex-kernelized-sorting.`);
  }
  const pairs = readList(table.pairs, 'pairs');
  // Beside a person's decisions, the pairs are only the solver's proposals.
  const rows = table.decisions ? readDecisions(table.decisions) : pairs;
  return rows.map((row, index) => ({ ...row, row: index + 1 }));
}

const readDecisions = ({ known, forbidden }: Record<string, unknown>) => [
  ...readList(known, 'decisions.known'),
  ...readList(forbidden, 'decisions.forbidden').map((pair) => ({ ...pair, forbidden: true })),
];

function readList(list: unknown, field: string): Pick<NamedRow, 'a' | 'b'>[] {
  if (!Array.isArray(list)) throw notPairs(`its "${field}" is not a list.`);
  return list.map((pair, index) => {
    const isName = (name: unknown) => name === null || typeof name === 'string';
    if (isName(pair?.a) && isName(pair?.b)) return { a: pair.a, b: pair.b };
    throw notPairs(`pair ${index + 1} of "${field}" needs an "a" and a "b", each a name or null.`);
  });
}
