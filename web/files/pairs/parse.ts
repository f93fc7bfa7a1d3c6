import { oneOf, readSettings } from '../../common/rules.js';
import { mustBe } from '../../common/values.js';
import { evenLineEnds } from '../common/text.js';
import type { PairNames, ParsedPairs, ParseOptions } from '../common/types.js';
import { SIDES } from './cells.js';
import { readRows } from './rows.js';
import type { NamedRow } from './types.js';

const OPTIONS = { pairing: oneOf('one-to-one', 'many-to-one', 'one-to-many'), decisionsOnly: oneOf(true, false) };

/** The side whose items may have several partners. */
const SHARED_SIDE = { 'one-to-one': undefined, 'many-to-one': 'b', 'one-to-many': 'a' };

/**
 * Reads a table of pairs, as `formatPairs` or `formatWorkbook` wrote it or as a spreadsheet saved it again, and finds
 * its items by name. Of a file that has decisions, it reads those in place of the pairs.
 * A row that names an unknown item, or contradicts an earlier row, is listed in `unplaced`.
 */
export async function parsePairs(file: Blob, names: PairNames, options?: ParseOptions): Promise<ParsedPairs> {
  if (typeof file?.arrayBuffer !== 'function') throw mustBe('invalid-input', 'file', 'a File or a Blob', file);
  const { pairing = 'one-to-one', decisionsOnly } = readSettings(options, 'options', OPTIONS, 'parsePairs()');
  const rows = await readRows(new Uint8Array(await file.arrayBuffer()));
  const find = { a: indexNames(names.a), b: indexNames(names.b) };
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
  return parsed;
}

/** Evens out what editors and file systems change: spaces, line ends and the composition of accents. */
const loosen = (name: string) => name.normalize().replace(/\s+/g, ' ').trim();

/** The finder gives undefined for a name that fits no item, or several. */
function indexNames(names: string[]): (name: string | null) => number | null | undefined {
  // Decoding evens out line ends, those within a quoted name too.
  const exact = new Map(names.map((name, index) => [evenLineEnds(name), index]));
  for (const [index, name] of names.entries()) exact.set(name, index);
  const loose = new Map<string, number | undefined>();
  for (const [index, key] of names.map(loosen).entries()) loose.set(key, loose.has(key) ? undefined : index);
  return (name) => (name === null ? null : (exact.get(name) ?? loose.get(loosen(name))));
}
