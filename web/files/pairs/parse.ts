import { oneOf, readSettings } from '../../common/rules.js';
import { bytesOf } from '../common/source.js';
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
  const bytes = await bytesOf(file);
  const { pairing = 'one-to-one', decisionsOnly, columns } = readSettings(options, 'options', OPTIONS, 'parsePairs()');
  const rows = await readRows(bytes);
  const find = { a: chooseFinder(rows, 'a', names, columns), b: chooseFinder(rows, 'b', names, columns) };
  const placedIn = { a: new Map<number | null, NamedRow>(), b: new Map<number | null, NamedRow>() };
  const knownIn = new Map<string, NamedRow>();
  const parsed: ParsedPairs = { known: [], forbidden: [], unplaced: [] };

  /** Gives the reason if it cannot. */
  function place(row: NamedRow): string | undefined {
    const [a, b] = [find.a(row.a), find.b(row.b)];
    if (a === undefined || b === undefined) {
      const [side, other] = a === undefined ? SIDES : SIDES.toReversed();
      const hint = find[other](row[side]) === undefined ? '' : ` Set ${other.toUpperCase()} has: are the sets swapped?`;
      return `Set ${side.toUpperCase()} has no item "${row[side]}".${hint}`;
    }
    const keptIn = knownIn.get(`${a},${b}`);
    if (row.forbidden) {
      if (a === null || b === null) return 'A forbidden pair needs two items.';
      if (keptIn) return `This forbidden pair is a known one in row ${keptIn.row}.`;
      parsed.forbidden.push([a, b]);
    } else if (!keptIn && (a !== null || b !== null)) {
      const pair = { a, b };
      for (const side of SIDES) {
        const earlier = pair[side] !== null && placedIn[side].get(pair[side]);
        // Even an item that may be shared cannot both have a partner and have none.
        const clashes = earlier && (side !== SHARED_SIDE[pairing] || [a, b, earlier.a, earlier.b].includes(null));
        if (clashes) return `"${row[side]}" is already in row ${earlier.row}.`;
      }
      for (const side of SIDES) placedIn[side].set(pair[side], row);
      knownIn.set(`${a},${b}`, row);
      parsed.known.push([a, b]);
    }
    return undefined;
  }

  for (const row of rows) {
    const message = (row.decided || !decisionsOnly) && place(row);
    if (message) parsed.unplaced.push({ row: row.row, message });
  }
  return { ...parsed, namesAny: rows.some((row) => SIDES.some((side) => typeof find[side](row[side]) === 'number')) };
}
