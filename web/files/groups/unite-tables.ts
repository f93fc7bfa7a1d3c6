// `group` compares a column with itself, so tables that head their columns differently are first given the same ones.
import type { Cell, RecordSet, RunOptions } from '../../common/types.js';
import { columnTypes, match } from '../../index.js';
import { headingsOf } from '../common/names.js';
import { standardise } from './standardise.js';

type Rows = RecordSet['records'];

/** Columns that hold one fact between them, such as "Name" in one table, and "first" and "last" in the other. */
interface Fact {
  a: string[];
  b: string[];
}

/** Of the heaviest pair of columns in a fact. A lighter one only echoes it, as an email address does a name. */
const LEAST_SHARE = 0.2;

export async function uniteTables(rows: Rows, files: { items: number }[], controls: RunOptions): Promise<Rows> {
  let end = files[0].items;
  let united = standardise(rows.slice(0, end));
  for (const { items } of files.slice(1)) {
    const table = standardise(rows.slice(end, end + items));
    const facts = await findFacts(united, table, controls);
    united = rewrite(united, facts, 'a').concat(rewrite(table, facts, 'b'));
    end += items;
  }
  return united;
}

const keyOf = (heading: string) => heading.toLowerCase().replace(/[\s_-]/g, '');

/** Like headings settle a fact, and the others are left to a match of the two tables. */
async function findFacts(a: Rows, b: Rows, controls: RunOptions): Promise<Fact[]> {
  const headings = { a: headingsOf(a), b: headingsOf(b) };
  const facts: Fact[] = [];
  const factOf = (side: 'a' | 'b', heading: string) => facts.find((fact) => fact[side].includes(heading));
  for (const spell of [String, keyOf]) {
    for (const own of headings.b.filter((heading) => !factOf('b', heading))) {
      const twin = headings.a.find((heading) => !factOf('a', heading) && spell(heading) === spell(own));
      if (twin !== undefined) facts.push({ a: [twin], b: [own] });
    }
  }
  if (facts.length === Math.max(headings.a.length, headings.b.length)) return facts;

  const { reliable, report } = await match({ records: a }, { records: b }, { ...controls, soft: false });
  const columns = reliable ? report.columns.filter(({ weight }) => weight > 0) : [];
  const types = { a: columnTypes({ records: a }), b: columnTypes({ records: b }) };
  for (const pair of columns.sort((first, second) => second.weight - first.weight)) {
    const [ofA, ofB] = [factOf('a', pair.a), factOf('b', pair.b)];
    const fact = ofA ?? ofB;
    if (!fact) facts.push({ a: [pair.a], b: [pair.b] });
    if (!fact || (ofA && ofB)) continue;
    const side = ofA ? 'b' : 'a';
    const rivals = columns.filter((each) => fact.a.includes(each.a) && fact.b.includes(each.b));
    const canJoin = [pair[side], ...fact[side]].every((heading) => types[side][heading] === 'text');
    if (canJoin && rivals.every(({ weight }) => pair.weight >= LEAST_SHARE * weight)) fact[side].push(pair[side]);
  }
  return facts;
}

/** A fact goes under the first of a's headings. b's other columns keep theirs, which no column of a has. */
function rewrite(rows: Rows, facts: Fact[], side: 'a' | 'b'): Rows {
  const changed = facts.filter((fact) => fact[side].length > 1 || fact[side][0] !== fact.a[0]);
  if (changed.length === 0) return rows;
  const spent = new Set(changed.flatMap((fact) => fact[side]));
  const join = (cells: Cell[]) => (cells.length === 1 ? cells[0] : cells.filter(Boolean).join(' '));
  return rows.map((row) =>
    Object.fromEntries([
      ...Object.entries(row).filter(([heading]) => !spent.has(heading)),
      ...changed.map((fact) => [fact.a[0], join(fact[side].map((heading) => row[heading]))]),
    ]),
  );
}
