// Checks the `known` and `forbidden` pairs against the sets and each other, and flattens them for the core.
import type { CksError } from '../common/error.js';
import { mention, refusal } from '../common/mention.js';
import { isCount, isList, mustBe } from '../common/values.js';
import type { Shape } from '../matrices/matrix.js';
import type { Pairing, SolverOptions } from '../protocol/messages.js';

/** Stands for `null`: no partner. */
const NONE = -1;

export type IndexPair = [a: number, b: number];

interface NamedPair {
  pair: IndexPair;
  path: string;
}

/** For each side, the first known pair that names each item. */
type Claims = [a: Map<number, NamedPair>, b: Map<number, NamedPair>];

/** The side whose items may have several partners. */
const SHARED_SIDE = { 'one-to-one': NONE, 'one-to-many': 0, 'many-to-one': 1 } satisfies Record<Pairing, number>;

export function readConstraints(
  { known = [], forbidden = [] }: { known?: unknown[]; forbidden?: unknown[] },
  shape: Shape,
  pairing: Pairing,
): Pick<SolverOptions, 'known' | 'forbidden'> {
  const claims: Claims = [new Map(), new Map()];
  const distinct: IndexPair[] = [];
  for (const [index, entry] of known.entries()) {
    const path = `options.known[${index}]`;
    const pair = readPair(entry, path, shape, { nullable: true });
    if (claim({ pair, path }, claims, SHARED_SIDE[pairing])) distinct.push(pair);
  }
  return { known: Int32Array.from(distinct.flat()), forbidden: readForbidden(forbidden, shape, claims) };
}

/** Records a known pair. Returns false for an exact repeat. */
function claim(known: NamedPair, claims: Claims, sharedSide: number): boolean {
  if (known.pair.every((item) => item === NONE)) {
    throw refusal('invalid-option', known.path, 'is [null, null], which names no item. Remove it.');
  }
  for (const [side, item] of known.pair.entries()) {
    if (item === NONE) continue;
    const earlier = claims[side].get(item);
    if (earlier === undefined) claims[side].set(item, known);
    else if (earlier.pair[1 - side] === known.pair[1 - side]) return false;
    else if (side !== sharedSide || earlier.pair.includes(NONE) || known.pair.includes(NONE)) {
      throw contradiction(known, earlier, `they disagree on the partner of item ${item} of ${'ab'[side]}`);
    }
  }
  return true;
}

function readForbidden(entries: unknown[], shape: Shape, [claimsOnA, claimsOnB]: Claims): Int32Array {
  const positions = Float64Array.from(entries, (entry, index) => {
    const path = `options.forbidden[${index}]`;
    const [a, b] = readPair(entry, path, shape, { nullable: false });
    const known = [claimsOnA.get(a), claimsOnB.get(b)].find((named) => named?.pair[0] === a && named.pair[1] === b);
    if (known) throw contradiction({ pair: [a, b], path }, known, 'a known pair cannot be forbidden');
    return a * shape.cols + b;
  });
  return flattenDistinct(positions, shape.cols);
}

/**
 * From row-major positions, which pass 32 bits at 46,341 items, to a₀, b₀, a₁, b₁, … in ascending order. There may be
 * more than a Set can hold, so repeats are found by sorting.
 */
export function flattenDistinct(positions: Float64Array, cols: number): Int32Array {
  const distinct = positions.sort().filter((position, k) => position !== positions[k - 1]);
  const flat = new Int32Array(2 * distinct.length);
  for (const [k, position] of distinct.entries()) {
    flat[2 * k] = Math.floor(position / cols);
    flat[2 * k + 1] = position % cols;
  }
  return flat;
}

function readPair(entry: unknown, path: string, { rows, cols }: Shape, { nullable }: { nullable: boolean }): IndexPair {
  if (!isList(entry) || entry.length !== 2) throw mustBe('invalid-option', path, 'a pair of indices, [a, b]', entry);
  const readIndex = (side: number, size: number) => {
    const item = entry[side];
    if (item === null && nullable) return NONE;
    if (isCount(item) && item < size) return item;
    const expected = `an index into ${'ab'[side]}, from 0 to ${size - 1}${nullable ? ', or null' : ''}`;
    throw mustBe('invalid-option', `${path}[${side}]`, expected, item);
  };
  return [readIndex(0, rows), readIndex(1, cols)];
}

function contradiction(later: NamedPair, earlier: NamedPair, reason: string): CksError {
  const is = ({ pair }: NamedPair) => `is [${pair.map((item) => (item === NONE ? 'null' : item)).join(', ')}]`;
  const remedy = ` ${is(earlier)}: ${reason}. Remove one of them.`;
  return refusal('invalid-option', later.path, `${is(later)}, but `, mention(earlier.path), remedy);
}
