// The cells of a group's members, as their tables have them.
import { allFieldsOf, type Field } from '../items/fields.ts';
import type { Collection } from '../problem.ts';

/** A cell, and the text of another member that it is set against, if there is one. */
export interface MemberCell extends Field {
  others: string[];
}

/** The records of several tables were rewritten under common headings, so the cells come from the tables themselves. */
function writtenCells(collection: Collection, item: number): Field[] | undefined {
  const { set, names, columns } = collection;
  if ('documents' in set) return [{ heading: '', text: set.documents[item] ?? '' }];
  const fields = allFieldsOf(collection, item);
  if (!fields || !columns || !('records' in set)) return fields;
  const record = set.records[item] ?? {};
  return columns.flatMap(({ heading, cells }) => {
    if (record[heading] instanceof Float64Array) return fields.filter((field) => field.heading === heading);
    const text = cells[item] ?? '';
    const isId = !(heading in record) && (names[item] === text || names[item]?.endsWith(`: ${text}`));
    return isId ? [] : { heading, text };
  });
}

const filled = (fields: Field[] = []) => fields.filter(({ text }) => text !== '');

/**
 * For each item, its cells under the headings that any of them fills. The first is set against the second, and the
 * others against the first. Pictures and vectors have no cells.
 */
export function memberCells(collection: Collection, items: number[]): (MemberCell[] | undefined)[] {
  const rows = items.map((item) => writtenCells(collection, item));
  const used = new Set(rows.flatMap((row) => filled(row).map(({ heading }) => heading)));
  return rows.map((row, place) => {
    const other = filled(rows[place === 0 ? 1 : 0]);
    const under = (heading: string) => other.filter((cell) => cell.heading === heading).map(({ text }) => text);
    // A row from a table with other headings is compared as a whole.
    const isUnlike = other.length > 0 && filled(row).every(({ heading }) => under(heading).length === 0);
    const whole = [other.map(({ text }) => text).join(' ')];
    return row
      ?.filter(({ heading }) => used.has(heading))
      .map((cell) => ({ ...cell, others: isUnlike ? whole : under(cell.heading) }));
  });
}
