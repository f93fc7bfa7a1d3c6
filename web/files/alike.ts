// Each of two tables is read by itself, but their columns can be paired only if both are records.
import type { ReadResult } from './common/types.js';
import { areScores, MOST_ATTRIBUTES } from './tables/axes.js';
import { isAxisHeading, SAMPLE_ROWS } from './tables/columns.js';
import { isNumbering } from './tables/ids.js';

type Read = Pick<ReadResult, 'set' | 'names' | 'tables' | 'columns'>;

/** Of the smaller table's distinct values. */
const LEAST_SHARED = 0.2;
/** Fewer distinct values than this are a class or a score, which any two tables share. */
const LEAST_VALUES = 3;
const UNHEADED = /^column \d+$/;

/**
 * Whether `own` is a table that should be read again with `as: 'records'`, to be matched with `other`. It should if
 * `other` is records, or if the two share a key, or as numbers share their headings or a column's values.
 */
export function needsRecords(own: Read, other: Read): boolean {
  // Records would leave out every file that is not a table.
  if (!own.columns || !('documents' in own.set || 'vectors' in own.set)) return false;
  if ('records' in other.set) return true;
  if (!other.columns) return false;
  if (shareScores(own, other)) return true;
  const [first, second] = [own, other].map(factsOf);
  const isSame = (x: Fact, y: Fact) => (!x.isKey && x.heading === y.heading) || overlap(x.values, y.values);
  return first.some((x) => second.some((y) => isSame(x, y)));
}

/** Any two tables of ratings share their values, and wide ones may share a heading by chance, so most must agree. */
function shareScores(own: Read, other: Read): boolean {
  const [first, second] = [own, other].map(scoreHeadings);
  return 2 * first.filter((heading) => second.includes(heading)).length > Math.min(first.length, second.length);
}

function scoreHeadings({ set, tables: [table] = [], columns = [] }: Read): string[] {
  if (!('vectors' in set)) return [];
  const numbers = columns
    .filter(({ heading }) => table.columns.includes(heading) && !UNHEADED.test(heading))
    .map(({ heading, cells }) => ({ heading, sample: cells.slice(0, SAMPLE_ROWS) }));
  if (!areScores(numbers)) return [];
  return numbers.map(({ heading }) => heading.toLowerCase());
}

type Fact = ReturnType<typeof factsOf>[number];

/** The columns that mean something by themselves, unlike a table's own ids and the axes of a space. */
function factsOf({ set, tables: [table] = [], columns = [], names }: Read) {
  const attributes =
    'documents' in set || table.columns.length > MOST_ATTRIBUTES
      ? []
      : table.columns.filter((each) => !isAxisHeading(each));
  const { idColumn } = table;
  const hasKey =
    idColumn && !/^(_?id|msgid)$/i.test(idColumn) && !table.columns.includes(idColumn) && !isNumbering(names);
  return columns
    .filter(({ heading }) => attributes.includes(heading) || (hasKey && heading === table.idColumn))
    .map(({ heading, cells }) => ({
      heading: heading.toLowerCase(),
      isKey: heading === table.idColumn,
      values: new Set(cells.map((cell) => cell.toLowerCase().replace(/^0+/, ''))),
    }));
}

function overlap(first: Set<string>, second: Set<string>): boolean {
  const shared = [...first].filter((value) => second.has(value)).length;
  return shared >= Math.max(LEAST_VALUES, LEAST_SHARED * Math.min(first.size, second.size));
}
