// The Hungarian method on easy, hard and tied costs, beside munkres and SciPy.
import { max, min, range } from 'd3-array';
import { generator, type Random } from '../lib/random.js';
import { atLeast, atMost } from '../lib/targets.js';
import { inNode, inPython, scratchFile } from './measure.js';
import { costCells, type Part, rounded } from './page.js';

const SIZE = 1_000;
const RUNS = 3;

type Point = [number, number];

/** The cost of pairing two items, each of which is a random point of the unit square. */
const COSTS: Record<string, (row: Point, col: Point, random: Random) => number> = {
  Uniform: (_row, _col, random) => random(),
  Distances: (row, col) => Math.hypot(row[0] - col[0], row[1] - col[1]),
  Products: (row, col) => row[0] * col[0],
  'Uniform, tied': (_row, _col, random) => Math.ceil(10 * random()),
  'Products, tied': (row, col) => Math.ceil(10 * row[0] * col[0]),
};

export const assignment: Part = async ({ released }) => {
  const results = Object.entries(COSTS).map(([name, cost]) => {
    const random = generator(0);
    const [rows, cols] = range(2).map(() => range(SIZE).map((): Point => [random(), random()]));
    const costs = Float64Array.from(rows.flatMap((row) => cols.map((col) => cost(row, col, random))));
    const request = { path: scratchFile(costs), runs: RUNS };
    const [ours, munkres] = (['assign', 'munkres'] as const).map((task) => inNode(task, request, released));
    return { name, ours, munkres, scipy: inPython<{ cost: number }>('assign', request) };
  });
  const leastLead = (peer: 'munkres' | 'scipy') =>
    rounded(min(results, (result) => result[peer].seconds / result.ours.seconds) as number);
  return {
    rows: results.flatMap(({ name, ours, munkres, scipy }) =>
      Object.entries({ '`assign`': ours, munkres, [scipy.peer]: scipy }).map(([solver, run]) => ({
        Costs: name,
        Solver: solver,
        'Total cost': run.cost,
        Runs: RUNS,
        ...costCells(run),
      })),
    ),
    targets: [
      atLeast("munkres's time over ours, at least", leastLead('munkres'), 2),
      atLeast("SciPy's time over ours, at least", leastLead('scipy'), 1),
      atMost(
        "Our total less SciPy's, at most",
        max(results, ({ ours, scipy }) => ours.cost - scipy.cost) as number,
        1e-9,
      ),
    ],
  };
};
