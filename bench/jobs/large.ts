// One generated job, in a process of its own so that the peak memory is its own. JSON goes in and comes out.
import { readFileSync } from 'node:fs';
import { noisyGraphs } from '../lib/generated-graphs.js';
import { products } from '../lib/generated-records.js';
import { generator } from '../lib/random.js';
import { peakBytes } from '../speed/measure.js';
import { type Sets, shuffleAligned } from './job.js';
import { openMatch, solveJob } from './ours.js';

export interface Request {
  kind: 'records' | 'graph';
  items: number;
}

/** Without it the smaller size would pay for compiling, and the growth would look slower than it is. */
const WARM_UP_ITEMS = 2_000;

function generate({ kind, items }: Request): Sets {
  const random = generator(0);
  if (kind === 'records') {
    const { a, b } = products(items, random);
    return shuffleAligned({ records: a }, { records: b }, random);
  }
  const { a, b } = noisyGraphs({ nodes: items, model: 'preferential', noise: 0.05 }, random);
  return shuffleAligned({ graph: a }, { graph: b }, random);
}

const request: Request = JSON.parse(readFileSync(0, 'utf8'));
const match = await openMatch();
// Past 10,000 items there is no dense `soft`, so no size has one.
const solve = (items: number) => solveJob(match, { ...generate({ ...request, items }), options: { soft: false } });
if (request.kind === 'records') await solve(Math.min(WARM_UP_ITEMS, request.items));
const solved = await solve(request.items);
console.log(JSON.stringify({ ...solved, peakBytes: peakBytes('self') }));
