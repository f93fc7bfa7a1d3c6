// Two "models" embed the same 300 items, in 8 and in 12 columns. A map carries new vectors from the first to the second.
import { applyMap, fitMap, match } from 'convex-kernelized-sorting';
import { random } from './shopping-lists.mjs';

const dot = (x, y) => x.reduce((sum, value, k) => sum + value * y[k], 0);
const randomRows = (rows, cols) =>
  Array.from({ length: rows }, () => Array.from({ length: cols }, () => random() - 0.5));

const items = randomRows(320, 8);
const axes = randomRows(12, 8);
const secondModel = (item) => axes.map((axis) => dot(axis, item));

const a = { vectors: items.slice(0, 300) };
const b = { vectors: a.vectors.map(secondModel).sort((x, y) => x[0] - y[0]) };
const stored = JSON.stringify(await fitMap(a, b, await match(a, b)));

const map = JSON.parse(stored);
const unseen = items.slice(300);
const { cols, data } = await applyMap(map, unseen);
const cosines = unseen.map((item, k) => {
  const [carried, actual] = [data.subarray(k * cols, (k + 1) * cols), secondModel(item)];
  return dot(carried, actual) / Math.hypot(...carried) / Math.hypot(...actual);
});
console.log(`quality ${map.quality.toFixed(2)} on ${map.pairsTested} pairs`);
console.log(`least cosine of ${unseen.length} new vectors with the second model's: ${Math.min(...cosines).toFixed(2)}`);
