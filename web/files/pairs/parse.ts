import { oneOf, readSettings } from '../../common/rules.js';
import { mustBe } from '../../common/values.js';
import type { PairNames, ParsedPairs, ParseOptions } from '../common/types.js';
import { SIDES } from './cells.js';
import { chooseFinder } from './find-names.js';
import { columnsRule } from './joined.js';
import { readRows } from './rows.js';
import type { NamedRow } from './types.js';

const OPTIONS = {
  pairing: oneOf('one-to-one', 'many-to-one', 'one-to-many'),
  decisionsOnly: oneOf(true, false),
  columns: columnsRule,
};

/** The side whose items may have several partners. */
const SHARED_SIDE = { 'one-to-one': undefined, 'many-to-one': 'b', 'one-to-many': 'a' };

/**
 * Reads a table of pairs, as `formatPairs` or `formatWorkbook` wrote it or as a spreadsheet saved it again, and finds
 * its items by name. Of a file that has decisions, it reads those in place of the pairs.
 * A row that names an unknown item, or contradicts an earlier row, is listed in `unplaced`.
 */
export async function parsePairs(file: Blob, names: PairNames, options?: ParseOptions): Promise<ParsedPairs> {
  const { known, forbidden, unplaced } = await placeRows(file, names, options);
  return { known, forbidden, unplaced };
}

/** `namesAny` tells a table of these sets, whose rows may have gone since, from one of other sets. */
export async function placeRows(file: Blob, names: PairNames, options?: ParseOptions) {
  if (typeof file?.arrayBuffer !== 'function') throw mustBe('invalid-input', 'file', 'a File or a Blob', file);
  const { pairing = 'one-to-one', decisionsOnly, columns } = readSettings(options, 'options', OPTIONS, 'parsePairs()');
  const rows = await readRows(new Uint8Array(await file.arrayBuffer()));
  const finderFor = (side: 'a' | 'b') =>
    chooseFinder(
      rows.map((row) => row[side]),
      names[side],
      columns?.[side],
    );
  const find = { a: finderFor('a'), b: finderFor('b') };
  const placedIn = { a: new Map<number | null, NamedRow>(), b: new Map<number | null, NamedRow>() };
  const knownIn = new Map<string, NamedRow>();
  const parsed: ParsedPairs = { known: [], forbidden: [], unplaced: [] };

  for (const row of rows) {
    if (decisionsOnly && !row.decided) continue;
    const [a, b] = [find.a(row.a), find.b(row.b)];
    if (a === undefined || b === undefined) {
      const side = a === undefined ? 'a' : 'b';
      const other = side === 'a' ? 'b' : 'a';
      const hint = find[other](row[side]) === undefined ? '' : ` Set ${other.toUpperCase()} has: are the sets swapped?`;
      parsed.unplaced.push({ row: row.row, message: `Set ${side.toUpperCase()} has no item "${row[side]}".${hint}` });
      continue;
    }
    if (row.forbidden) {
      const keptIn = knownIn.get(`${a},${b}`);
      if (a === null || b === null) {
        parsed.unplaced.push({ row: row.row, message: 'A forbidden pair needs two items.' });
      } else if (keptIn) {
        parsed.unplaced.push({ row: row.row, message: `This forbidden pair is a known one in row ${keptIn.row}.` });
      } else parsed.forbidden.push([a, b]);
      continue;
    }
    const pair = { a, b };
    if (knownIn.has(`${a},${b}`)) continue;
    const side = SIDES.find((each) => {
      const earlier = pair[each] === null ? undefined : placedIn[each].get(pair[each]);
      // Even an item that may be shared cannot both have a partner and have none.
      return earlier && (each !== SHARED_SIDE[pairing] || [a, b, earlier.a, earlier.b].includes(null));
    });
    const earlier = side && placedIn[side].get(pair[side]);
    if (side && earlier) {
      parsed.unplaced.push({ row: row.row, message: `"${row[side]}" is already in row ${earlier.row}.` });
    } else if (a !== null || b !== null) {
      for (const each of SIDES) placedIn[each].set(pair[each], row);
      knownIn.set(`${a},${b}`, row);
      parsed.known.push([a, b]);
    }
  }
  return { ...parsed, namesAny: rows.some((row) => SIDES.some((side) => typeof find[side](row[side]) === 'number')) };
}
