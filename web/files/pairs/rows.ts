// From the bytes of a table of pairs, in any of its formats, to rows of names.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import { decodeText, isBlank } from '../common/text.js';
import { createPace } from '../platform/pace.js';
import { sameHeading } from '../tables/columns.js';
import { parseRows } from '../tables/delimited.js';
import { findDelimiter } from '../tables/delimiter.js';
import type { Row } from '../tables/row.js';
import { rowsIfWorkbook } from '../tables/workbook.js';
import { unescapeName } from '../writing/csv.js';
import { DECISION, JSON_FORMAT, SHEETS } from './cells.js';
import { keyOf, readDecisionColumns } from './decision-columns.js';
import type { NamedRow } from './types.js';

type Sheet = { name: string; rows: Row[] };

const notPairs = (reason: string) => new CksError('invalid-input', `The file is not a table of pairs: ${reason}`);

const noHeader = () => notPairs('it has no header row with the columns "a" and "b". Add one.');

export async function readRows(bytes: Uint8Array<ArrayBuffer>): Promise<NamedRow[]> {
  const sheets = await rowsIfWorkbook(bytes, createPace());
  if (sheets) return readWorkbookRows(sheets);
  const text = await decodeText(bytes);
  return /^\s*[{[]/.test(text) ? readJsonRows(text) : readCsvRows(text);
}

/** The rows below the first that has all the headings, each with its cells under them. A blank cell is null. */
function underHeadings(rows: Row[], headings: string[]): { row: number; cells: (string | null)[] }[] | undefined {
  for (const [position, header] of rows.entries()) {
    const columns = headings.map((heading) => header.cells.findIndex((cell) => sameHeading(cell, heading)));
    if (columns.includes(-1)) continue;
    return rows.slice(position + 1).map(({ number, cells }) => ({
      row: number,
      cells: columns.map((column) => (isBlank(cells[column] ?? '') ? null : cells[column])),
    }));
  }
  return undefined;
}

function checkVersion(version: unknown): void {
  if (Number(version) === JSON_FORMAT.version) return;
  const versions = `version ${JSON.stringify(version)}, and this release reads version ${JSON_FORMAT.version}`;
  throw new CksError('invalid-input', `The table of pairs has ${versions}. Update convex-kernelized-sorting.`);
}

/** A text cell is never a formula, so names in a workbook are not escaped. */
function readWorkbookRows(sheets: Sheet[]): NamedRow[] {
  const named = (wanted: string) => sheets.find(({ name }) => sameHeading(name, wanted));
  const [about] = underHeadings(named(SHEETS.about)?.rows ?? [], Object.keys(JSON_FORMAT)) ?? [];
  if (about?.cells[0] === JSON_FORMAT.format) checkVersion(about.cells[1]);
  const pairsIn = (sheet?: Sheet) =>
    underHeadings(sheet?.rows ?? [], ['a', 'b'])?.map(({ row, cells: [a, b] }): NamedRow => ({ row, a, b }));
  const [decisions, original] = [named(SHEETS.decisions), pairsIn(named(SHEETS.original))];
  const others = sheets.filter((sheet) => sheet !== decisions && sheet !== named(SHEETS.original));
  const pairs = pairsIn(named(SHEETS.pairs)) ?? others.map(pairsIn).find(Boolean);
  if (!pairs && !decisions) throw noHeader();
  const decided = decisions && readDecisionSheet(decisions);
  if (!original) return decided ? [...decided, ...findCorrections(pairs ?? [], decided)] : (pairs ?? []);
  // A correction comes first, and so overrules what it contradicts.
  const written = new Set(original.map(keyOf));
  const corrected = (pairs ?? []).filter((row) => !written.has(keyOf(row))).map((row) => ({ ...row, decided: true }));
  return [...corrected, ...(decided ?? pairs ?? [])];
}

/** With no original to go by, a changed row shows only by contradicting another. */
function findCorrections(pairs: NamedRow[], decided: NamedRow[]): NamedRow[] {
  const known = decided.filter(({ forbidden }) => !forbidden);
  const [keys, knownA] = [new Set(known.map(keyOf)), new Set(known.map(({ a }) => a))];
  const countOf = new Map<string | null, number>();
  for (const { a } of pairs) countOf.set(a, (countOf.get(a) ?? 0) + 1);
  const lone = new Set(pairs.filter(({ a, b }) => a === null && b !== null).map(({ b }) => b));
  const contradicts = ({ a, b }: NamedRow) => a !== null && (lone.has(b) || (knownA.has(a) && countOf.get(a) === 1));
  return pairs.filter((row) => contradicts(row) && !keys.has(keyOf(row))).map((row) => ({ ...row, decided: true }));
}

function readDecisionSheet(sheet: Sheet): NamedRow[] {
  const rows = underHeadings(sheet.rows, ['a', 'b', DECISION.heading]);
  if (!rows) throw notPairs(`its sheet "${sheet.name}" needs the columns "a", "b" and "${DECISION.heading}".`);
  return rows.map(({ row, cells: [a, b, decision] }) => {
    const forbidden = sameHeading(decision ?? '', DECISION.forbidden);
    if (forbidden || sameHeading(decision ?? '', DECISION.known)) return { row, a, b, forbidden, decided: true };
    const remedy = `Write "${DECISION.known}" or "${DECISION.forbidden}".`;
    throw notPairs(`row ${row} of its sheet "${sheet.name}" has the decision ${quote(decision ?? '')}. ${remedy}`);
  });
}

async function readCsvRows(text: string): Promise<NamedRow[]> {
  // The header alone decides the delimiter, because the rows below it may have any number of cells.
  const headerLine = /^(?=(.*[,;\t|])?[" ]*a[" ]*([,;\t|]|$))(?=(.*[,;\t|])?[" ]*b[" ]*([,;\t|]|$)).*/im.exec(text);
  const rows = headerLine ? await parseRows(text, await findDelimiter(headerLine[0]), createPace()) : [];
  const found = underHeadings(rows, ['a', 'b']);
  if (found) {
    const nameIn = (cell: string | null) => (cell === null || isBlank(cell) ? null : unescapeName(cell));
    const pairs = found.map(({ row, cells: [a, b] }) => ({ row, a: nameIn(a), b: nameIn(b) }));
    const [header, ...body] = rows.slice(-found.length - 1);
    const decided = readDecisionColumns(header.cells, pairs, (at, column) => nameIn(body[at].cells[column] ?? null));
    return decided ? [...decided, ...findCorrections(pairs, decided)] : pairs;
  }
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
