// Seeded tables, names and graphs. The generators are the benchmarks', which are written in TypeScript.
import { randomLcg } from 'd3-random';
import { tsImport } from 'tsx/esm/api';
import { plant } from './sets.js';

const fromBench = (path) => tsImport(`../../../bench/${path}.ts`, import.meta.url);

export const { misspell, products, wordMaker } = await fromBench('lib/generated-records');
export const { noisyGraphs } = await fromBench('lib/generated-graphs');
const { shuffleAligned } = await fromBench('lib/job');

/** Shuffles two sets in which item i belongs with item i. */
export function hide(first, second) {
  const { a, b, truth } = shuffleAligned(first, second, randomLcg(5));
  return { a, b, partners: truth.sort(([i], [j]) => i - j).map(([, partner]) => partner) };
}

/** Distinct made-up words. */
export function randomNames(count, seed = 1, words = 1) {
  const word = wordMaker(randomLcg(seed));
  const names = new Set();
  while (names.size < count) names.add(Array.from({ length: words }, word).join(' '));
  return [...names];
}

/** `many` holds three misspelt copies of each item of `few`, and `owners` says of which. */
export function repeatedNames(count) {
  const random = randomLcg(3);
  const names = randomNames(count, 1, 3);
  const owners = plant(names.flatMap((_, owner) => [owner, owner, owner])).shuffled;
  return { few: { documents: names }, many: { documents: owners.map((k) => misspell(names[k], random)) }, owners };
}
