// Turns a job into a call of the core.
import type { Answer, DenseMatrix, Job, SetSnapshot } from '../protocol.js';
import type { Assignment } from '../types.js';
import { type Core, type CoreSet, type ProgressCallback, unwrap } from './core.js';
import { scanCosts, scanHints, scanSet } from './scans.js';
import { tokenise } from './tokenise.js';

export function perform(core: Core, job: Job, onProgress: ProgressCallback): Answer {
  if (job.task === 'assign') return assign(core, job.costs, job.maximize);
  onProgress('reading', 0);
  if (job.task === 'layout')
    return unwrap(core.layout(prepareSet(job.set, 'set'), job.target, job.options, onProgress));
  if (typeof job.options.hints !== 'boolean') scanHints(job.options.hints);
  return unwrap(core.match(prepareSet(job.a, 'a'), prepareSet(job.b, 'b'), job.options, onProgress));
}

function assign(core: Core, costs: DenseMatrix, maximize: boolean): Assignment {
  if (costs.data.length === 0) return { columns: new Int32Array(costs.rows).fill(-1), cost: 0 };
  scanCosts(costs, maximize);
  return unwrap(core.assign(costs, maximize));
}

function prepareSet(set: SetSnapshot, name: string): CoreSet {
  if (set.kind === 'documents') {
    const { texts, ...settings } = set;
    return { ...settings, ...tokenise(texts) };
  }
  if (set.kind !== 'images') scanSet(set, name);
  return set;
}
