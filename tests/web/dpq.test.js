import { test } from 'node:test';
import { assertClose } from './support/checks.js';
import { dpq16 } from './support/dpq.js';
import { distances, plant, randomPoints } from './support/sets.js';

const onLine = (...values) => values.map((value) => [value, 0]);

test('DPQ is 1 for positions that keep every distance, up to scale, and low for shuffled ones', () => {
  const points = randomPoints(100, 1, 2);
  const turned = points.map(([x, y]) => [3 * y, -3 * x]);
  assertClose(dpq16(distances(points), turned), 1, 1e-12);
  assertClose(dpq16(distances(points), plant(points).shuffled), 0, 0.2);
});

test('DPQ agrees with a case worked by hand', () => {
  // The mean distance is 46 / 12. Ties in the row of places go to the more similar item.
  const norm = (firsts, seconds) => {
    const gains = [firsts / 4, (firsts + seconds) / 8].map((mean) => 1 - mean / (46 / 12));
    return (gains[0] ** 16 + gains[1] ** 16) ** (1 / 16);
  };
  const placed = norm(3 + 2 + 2 + 6, 1 + 3 + 6 + 4);
  const ideal = norm(1 + 1 + 2 + 4, 3 + 2 + 3 + 6);
  assertClose(dpq16(distances(onLine(0, 1, 3, 7)), onLine(0, 2, 1, 3)), placed / ideal, 1e-12);
});
