import type { Cell } from 'write-excel-file/universal';
import { oneOf, readSettings } from '../../common/rules.js';
import { amountWriter } from '../pairs/amounts.js';
import { cellOf, confidenceCell, sheetOf, writeSheets } from '../pairs/sheets.js';
import { writeCsv } from '../pairs/write-csv.js';
import {
  contentsOf,
  filesOfItems,
  GROUPS_FORMAT,
  type GroupedInput,
  type GroupRow,
  type ListedGroups,
  layOutGroups,
  listGroupRows,
} from './rows.js';

const CSV_DECIMALS = 4;

const UNIQUE = { unique: oneOf(true, false) };

/** Writes every item, whole, with its group and confidence or, if `unique`, the fullest of each group. Default: CSV. */
export async function formatGroups(
  result: ListedGroups,
  input: GroupedInput,
  options?: { format?: 'csv' | 'json'; unique?: boolean },
): Promise<string> {
  const rules = { format: oneOf('csv', 'json'), ...UNIQUE };
  const { format, unique } = readSettings(options, 'options', rules, 'formatGroups()');
  const rows = listGroupRows(result, input, unique);
  if (format === 'json') return writeJson(rows, result, input);
  const { headings, columns } = layOutGroups(input);
  const lines = rows.map(({ item, group, confidence, copies }) => [
    String(group),
    confidence?.toFixed(CSV_DECIMALS) ?? '',
    String(copies),
    ...columns.map((cells) => cells[item]),
  ]);
  return writeCsv([headings, ...lines], headings.length - contentsOf(input).length);
}

/** The same table, as the bytes of an .xlsx file. */
export async function formatGroupsWorkbook(
  result: ListedGroups,
  input: GroupedInput,
  options?: { unique?: boolean },
): Promise<Uint8Array<ArrayBuffer>> {
  const { unique } = readSettings(options, 'options', UNIQUE, 'formatGroupsWorkbook()');
  const { headings, columns } = layOutGroups(input);
  const amounts = input.columns ? columns.map(amountWriter) : [];
  const rows = listGroupRows(result, input, unique).map(({ item, group, confidence, copies }): Cell[] => [
    group,
    confidenceCell(confidence),
    copies,
    ...columns.map((cells, column) => amounts[column]?.(cells[item]) || cellOf(cells[item])),
  ]);
  const about = sheetOf('about', Object.keys(GROUPS_FORMAT), [Object.values(GROUPS_FORMAT).map(cellOf)]);
  return writeSheets([sheetOf('groups', headings, rows), about]);
}

function writeJson(rows: GroupRow[], { groups, report }: ListedGroups, input: GroupedInput): string {
  const [files, contents] = [filesOfItems(input), contentsOf(input)];
  const table = {
    ...GROUPS_FORMAT,
    groups: groups.map(({ items, confidence = null }) => ({
      items: items.map((item) => input.names[item]),
      confidence,
    })),
    rows: rows.map(({ item, ...standing }) => ({
      name: input.names[item],
      file: files?.[item],
      ...standing,
      cells: Object.fromEntries(contents.map(({ heading, cells }) => [heading, cells[item]])),
    })),
    report,
  };
  return `${JSON.stringify(table, null, 2)}\n`;
}
