import { oneOf, readSettings } from '../../common/rules.js';
import { makeUnique } from '../common/names.js';
import type { TableColumn } from '../common/types.js';
import { fields, type OutputColumn } from '../writing/columns.js';
import { writeCsv } from '../writing/csv.js';
import { aboutSheet, sheetOf, writeSheets } from '../writing/workbook.js';
import { type GroupedInput, type GroupRow, type ListedGroups, listGroupRows } from './rows.js';

/** The format is stored, so a change to it needs a new version. */
const GROUPS_FORMAT = { format: 'cks-groups', version: 1 };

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
  return format === 'json' ? writeJson(rows, result, input) : writeCsv(rows, columnsOf(input));
}

/** The same table, as the bytes of an .xlsx file. */
export async function formatGroupsWorkbook(
  result: ListedGroups,
  input: GroupedInput,
  options?: { unique?: boolean },
): Promise<Uint8Array<ArrayBuffer>> {
  const { unique } = readSettings(options, 'options', UNIQUE, 'formatGroupsWorkbook()');
  const rows = listGroupRows(result, input, unique);
  return writeSheets([sheetOf('groups', rows, columnsOf(input)), aboutSheet(GROUPS_FORMAT)]);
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

/** For each item, the name of its file, if there are several. */
const filesOfItems = ({ files }: GroupedInput): string[] | undefined =>
  files?.flatMap(({ name, items }) => Array<string>(items).fill(name));

/** What the items hold: a table's own columns, or the text of the lines or paragraphs that files were split into. */
function contentsOf({ columns, set, files, names }: GroupedInput): TableColumn[] {
  if (columns) return columns;
  const areParts = set && 'documents' in set && names.length > (files?.length ?? 1);
  return areParts ? [{ heading: 'text', cells: set.documents }] : [];
}

function columnsOf(input: GroupedInput): OutputColumn<GroupRow>[] {
  const byItem = (heading: string, cells: string[]) => ({ heading, cell: ({ item }: GroupRow) => cells[item] });
  const files = filesOfItems(input);
  const naming = input.columns ? (files ? [byItem('file', files)] : []) : [byItem('name', input.names)];
  const added = [...fields('group', 'confidence', 'copies'), ...naming];
  const own = contentsOf(input).map(({ heading, cells }) => ({ ...byItem(heading, cells), holds: 'data' as const }));
  // A table keeps its own headings, so one of ours that clashes becomes "group (2)".
  const headings = makeUnique([...own, ...added].map(({ heading }) => heading)).slice(own.length);
  return [...added.map((column, at) => ({ ...column, heading: headings[at] })), ...own];
}
