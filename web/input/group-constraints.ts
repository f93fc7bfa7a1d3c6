// Checks the `known` and `forbidden` pairs of `group` against the set and each other, and flattens them for the core.
import { mention, refusal } from '../common/mention.js';
import { isCount, isList, mustBe } from '../common/values.js';
import type { GroupSettings } from '../protocol/messages.js';
import { flattenDistinct, type IndexPair } from './constraints.js';

export function readGroupConstraints(
  { known = [], forbidden = [] }: { known?: unknown[]; forbidden?: unknown[] },
  count: number,
): Pick<GroupSettings, 'known' | 'forbidden'> {
  const same = readPairs(known, 'options.known', count);
  const different = readPairs(forbidden, 'options.forbidden', count);
  const leaderOf = joinAll(same, count);
  const broken = different.findIndex(([a, b]) => leaderOf(a) === leaderOf(b));
  if (broken >= 0) throw contradiction(different[broken], `options.forbidden[${broken}]`);
  const flatten = (pairs: IndexPair[]) => {
    const positions = pairs.filter(([a, b]) => a !== b).map(([a, b]) => Math.min(a, b) * count + Math.max(a, b));
    return flattenDistinct(Float64Array.from(positions), count);
  };
  return { known: flatten(same), forbidden: flatten(different) };
}

function readPairs(entries: unknown[], option: string, count: number): IndexPair[] {
  return Array.from(entries, (entry, index) => {
    const path = `${option}[${index}]`;
    if (!isList(entry) || entry.length !== 2) throw mustBe('invalid-option', path, 'a pair of indices, [a, b]', entry);
    const readIndex = (side: number) => {
      const item = entry[side];
      if (isCount(item) && item < count) return item;
      throw mustBe('invalid-option', `${path}[${side}]`, `an index into the set, from 0 to ${count - 1}`, item);
    };
    return [readIndex(0), readIndex(1)];
  });
}

/** Gives a function that is equal for two items if a chain of pairs joins them. */
function joinAll(pairs: IndexPair[], count: number): (item: number) => number {
  const parents = new Int32Array(count).map((_, item) => item);
  const leaderOf = (start: number) => {
    let item = start;
    while (parents[item] !== item) {
      parents[item] = parents[parents[item]];
      item = parents[item];
    }
    return item;
  };
  for (const [a, b] of pairs) parents[leaderOf(a)] = leaderOf(b);
  return leaderOf;
}

function contradiction([a, b]: IndexPair, path: string) {
  const is = `is [${a}, ${b}], but `;
  if (a === b) return refusal('invalid-option', path, `${is}an item cannot be kept from itself. Remove it.`);
  const remedy = ' puts those two in one group, directly or through others. Remove one of the pairs.';
  return refusal('invalid-option', path, is, mention('options.known'), remedy);
}
