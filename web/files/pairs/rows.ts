// From the bytes of a table of pairs, in any of its formats, to rows of names.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import { decodeText, isBlank } from '../common/text.js';
import { createPace } from '../platform/pace.js';
import { sameHeading, underHeadings } from '../tables/columns.js';
import { parseRows } from '../tables/delimited.js';
import { findDelimiter } from '../tables/delimiter.js';
import type { Row } from '../tables/row.js';
import { rowsIfWorkbook } from '../tables/workbook.js';
import { unescapeName } from '../writing/csv.js';
import { DECISION, FORBIDDEN, JSON_FORMAT, KNOWN, REJECTED, SHEETS } from './cells.js';
import { keyOf } from './decisions.js';
import type { NamedRow } from './types.js';

type Sheet = { name: string; rows: Row[] };

const IS_FORBIDDEN = new Map([
  ...Object.values(KNOWN).map((word) => [word, false] as const),
  ...Object.values(FORBIDDEN).map((word) => [word, true] as const),
]);
/** In a column of one's own, any words may stand. */
const OWN_REJECTION = /^(reject|forbid|(no|wrong)$)/;
const REJECTED_HEADING = new RegExp(`^${REJECTED}( \\d+)?$`);

const notPairs = (reason: string) => new CksError('invalid-input', `The file is not a table of pairs: ${reason}`);

const noHeader = () => notPairs('it has no header row with the columns "a" and "b". Add one.');

export async function readRows(bytes: Uint8Array<ArrayBuffer>): Promise<NamedRow[]> {
  const sheets = await rowsIfWorkbook(bytes, createPace());
  if (sheets) return readWorkbookRows(sheets);
  const text = await decodeText(bytes);
  return /^\s*[{[]/.test(text) ? readJsonRows(text) : readCsvRows(text);
}

/**
 * The pairs of a CSV file or a sheet, and its decisions. A spreadsheet turns each into the other. Only in a table that
 * was written with decisions are the other rows mere proposals, so any other has `all` its rows to be read.
 */
function readTable(rows: Row[] = [], nameIn: (cell: string) => string = String) {
  const table = underHeadings(rows, ['a', 'b']);
  if (!table) return undefined;
  const { headings, body } = table;
  const [a, b, decision] = ['a', 'b', DECISION].map((heading) => headings.indexOf(heading));
  const cellAt = ({ cells }: Row, column: number) => (isBlank(cells[column] ?? '') ? null : nameIn(cells[column]));
  const isRecorded = decision >= 0 && headings.includes(REJECTED);
  const marked = body.map((row): NamedRow => {
    const pair = { row: row.number, a: cellAt(row, a), b: cellAt(row, b) };
    const word = cellAt(row, decision)?.trim().toLowerCase() ?? '';
    if (IS_FORBIDDEN.has(word)) return { ...pair, forbidden: IS_FORBIDDEN.get(word), decided: true };
    if (!isRecorded) return OWN_REJECTION.test(word) ? { ...pair, forbidden: true, decided: true } : pair;
    if (!word) return pair;
    const remedy = `Write "${KNOWN.column}", "${FORBIDDEN.column}" or nothing.`;
    throw new CksError('invalid-input', `Row ${pair.row} has the decision ${quote(word)}. ${remedy}`);
  });
  const refused = new Set(marked.filter(({ forbidden }) => forbidden).map(keyOf));
  const all = marked.filter((row) => row.decided || !refused.has(keyOf(row)));
  const pairs = all.filter(({ forbidden }) => !forbidden);
  if (!isRecorded) return { pairs, decided: all.filter(({ decided }) => decided), all };

  const rejected = [...headings.keys()].filter((column) => REJECTED_HEADING.test(headings[column]));
  const forbidden = new Map<string, NamedRow>();
  const forbid = (pair: NamedRow) => forbidden.set(keyOf(pair), { ...pair, forbidden: true, decided: true });
  for (const [at, pair] of marked.entries()) {
    if (pair.forbidden) forbid(pair);
    for (const partner of rejected.map((column) => cellAt(body[at], column)))
      if (partner) forbid({ ...pair, b: partner });
  }
  return { pairs, decided: [...pairs.filter(({ decided }) => decided), ...forbidden.values()] };
}

function checkVersion(version: unknown): void {
  if (Number(version) === JSON_FORMAT.version) return;
  const versions = `version ${JSON.stringify(version)}, and this release reads version ${JSON_FORMAT.version}`;
  throw new CksError('invalid-input', `The table of pairs has ${versions}. Update convex-kernelized-sorting.`);
}

/** A text cell is never a formula, so names in a workbook are not escaped. */
function readWorkbookRows(sheets: Sheet[]): NamedRow[] {
  const [main, decisions, about, original] = [SHEETS.pairs, SHEETS.decisions, SHEETS.about, SHEETS.original].map(
    (wanted) => sheets.find(({ name }) => sameHeading(name, wanted)),
  );
  const [format, version] = cellsUnder(about?.rows ?? [], Object.keys(JSON_FORMAT))?.[0]?.cells ?? [];
  if (format === JSON_FORMAT.format) checkVersion(version);
  const others = sheets.filter((sheet) => sheet !== decisions && sheet !== original);
  const table = readTable([main, ...others].find((sheet) => sheet && underHeadings(sheet.rows, ['a', 'b']))?.rows);
  if (!table && !decisions) throw noHeader();
  const pairs = table?.pairs ?? [];
  const all = decisions ? undefined : table?.all;
  const decided = [...(table?.decided ?? []), ...(decisions ? readDecisionSheet(decisions) : [])];
  const written = readTable(original?.rows)?.pairs;
  if (!written) return all ?? withCorrections(pairs, decided);
  // A correction comes first, and so overrules what it contradicts.
  const keys = new Set(written.map(keyOf));
  const corrected = pairs.filter((row) => !keys.has(keyOf(row))).map((row) => ({ ...row, decided: true }));
  return [...corrected, ...(all ?? decided)];
}

/** With no original to go by, a changed row shows only by contradicting another. */
function withCorrections(pairs: NamedRow[], decided: NamedRow[]): NamedRow[] {
  const known = decided.filter(({ forbidden }) => !forbidden);
  const [keys, knownA] = [new Set(known.map(keyOf)), new Set(known.map(({ a }) => a))];
  const countOf = new Map<string | null, number>();
  for (const { a } of pairs) countOf.set(a, (countOf.get(a) ?? 0) + 1);
  const lone = new Set(pairs.filter(({ a, b }) => a === null && b !== null).map(({ b }) => b));
  const contradicts = ({ a, b }: NamedRow) => a !== null && (lone.has(b) || (knownA.has(a) && countOf.get(a) === 1));
  const corrected = pairs.filter((row) => contradicts(row) && !keys.has(keyOf(row)));
  return [...decided, ...corrected.map((row) => ({ ...row, decided: true }))];
}

/** A blank cell is null. */
function cellsUnder(rows: Row[], wanted: string[]) {
  const table = underHeadings(rows, wanted);
  const columns = wanted.map((heading) => table?.headings.indexOf(heading) ?? -1);
  return table?.body.map(({ number, cells }) => ({
    row: number,
    cells: columns.map((column) => (isBlank(cells[column] ?? '') ? null : cells[column])),
  }));
}

function readDecisionSheet(sheet: Sheet): NamedRow[] {
  const rows = cellsUnder(sheet.rows, ['a', 'b', DECISION]);
  if (!rows) throw notPairs(`its sheet "${sheet.name}" needs the columns "a", "b" and "${DECISION}".`);
  return rows.map(({ row, cells: [a, b, decision] }) => {
    const forbidden = IS_FORBIDDEN.get(decision?.trim().toLowerCase() ?? '');
    if (forbidden !== undefined) return { row, a, b, forbidden, decided: true };
    const remedy = `Write "${KNOWN.sheet}" or "${FORBIDDEN.sheet}".`;
    throw notPairs(`row ${row} of its sheet "${sheet.name}" has the decision ${quote(decision ?? '')}. ${remedy}`);
  });
}

async function readCsvRows(text: string): Promise<NamedRow[]> {
  // The header alone decides the delimiter, because the rows below it may have any number of cells.
  const headerLine = /^(?=(.*[,;\t|])?[" ]*a[" ]*([,;\t|]|$))(?=(.*[,;\t|])?[" ]*b[" ]*([,;\t|]|$)).*/im.exec(text);
  const rows = headerLine ? await parseRows(text, await findDelimiter(headerLine[0]), createPace()) : [];
  const table = readTable(rows, unescapeName);
  if (table) return table.all ?? withCorrections(table.pairs, table.decided);
  if (new RegExp(`"format"\\s*:\\s*"${JSON_FORMAT.format}"`).test(text)) {
    throw notPairs('it has other text before its JSON, such as a comment or a code fence. Keep only the JSON.');
  }
  throw noHeader();
}

function readJsonRows(text: string): NamedRow[] {
  let table: { format?: unknown; version?: unknown; pairs?: unknown; decisions?: Record<string, unknown> };
  try {
    table = JSON.parse(text);
  } catch (error) {
    throw notPairs(`its JSON is broken (${(error as Error).message}).`);
  }
  if (table.format !== JSON_FORMAT.format) throw notPairs(`its "format" is not "${JSON_FORMAT.format}".`);
  checkVersion(table.version);
  const pairs = readList(table.pairs, 'pairs');
  // Beside a person's decisions, the pairs are only the solver's proposals.
  const rows = table.decisions ? readDecisions(table.decisions).map((row) => ({ ...row, decided: true })) : pairs;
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
