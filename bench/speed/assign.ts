// The Hungarian method on uniform costs, beside munkres and SciPy.
import { randomLcg } from 'd3-random';
import type { Row } from '../lib/table.js';
import { atLeast, atMost, type Target } from '../lib/targets.js';
import { inNode, inPython, scratchFile } from './measure.js';
import { costCells, type Part, rounded } from './page.js';

const SIZES = [1_000, 2_000];
const RUNS = 5;

export const assignment: Part = async () => {
  const rows: Row[] = [];
  const targets: Target[] = [];
  for (const size of SIZES) {
    const request = { path: scratchFile('costs', Float64Array.from({ length: size ** 2 }, randomLcg(1))), runs: RUNS };
    const ours = inNode('assign', request);
    const munkres = inNode('munkres', request);
    const scipy = inPython<{ cost: number }>('assign', request);
    for (const [solver, run] of Object.entries({ '`assign`': ours, munkres, [scipy.peer]: scipy })) {
      rows.push({ Size: size, Solver: solver, 'Total cost': run.cost, ...costCells(run) });
    }
    targets.push(
      atLeast(`munkres's time over ours, ${size}²`, rounded(munkres.seconds / ours.seconds), 2),
      atLeast(`SciPy's time over ours, ${size}²`, rounded(scipy.seconds / ours.seconds), 1),
      atMost(`Our total less SciPy's, ${size}²`, ours.cost - scipy.cost, 1e-9),
    );
  }
  return { rows, targets };
};
