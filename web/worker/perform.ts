// Turns a job into a call of the core.

import type { Assignment } from '../common/types.js';
import type { DenseMatrix } from '../matrices/matrix.js';
import { checkCosts, checkFinite } from '../matrices/scans.js';
import type { Answer, Job } from '../protocol/messages.js';
import { packSet, packSets } from '../sets/object-set.js';
import { packGlossary } from '../words/pack-terms.js';
import { performAlign } from './align.js';
import { type Core, type ProgressCallback, unwrap } from './core.js';
import { performLearned } from './learned.js';

const UNUSED_GLOSSARY = {
  code: 'glossary-unused',
  message: 'No entry of the glossary has both its terms in the sets. Check that its a and b are not swapped.',
};

export function perform(core: Core, job: Job, onProgress: ProgressCallback, countThreads: () => number): Answer {
  if (job.task === 'assign') return assign(core, job.costs, job.maximize);
  onProgress('reading', 0);
  if (job.task === 'align') return performAlign(core, job, onProgress);
  if (job.task === 'layout') return unwrap(core.layout(packSet(job.set, 'set'), job.target, job.options, onProgress));
  if (job.task === 'group') return unwrap(core.group(packSet(job.set, 'set', true), job.options, onProgress));
  if (job.task !== 'match') return performLearned(core, job, onProgress);
  const { hints } = job.options;
  if (typeof hints !== 'boolean' && 'data' in hints) checkFinite(hints, 'options.hints', 'invalid-option');
  const { a, b } = packSets(job, hints === true);
  const glossary = packGlossary(job);
  const solution = unwrap(core.match(a, b, { ...job.options, glossary }, onProgress));
  if (glossary?.links.length === 0) solution.warnings.push(UNUSED_GLOSSARY);
  return { ...solution, threads: countThreads() };
}

function assign(core: Core, costs: DenseMatrix, maximize: boolean): Assignment {
  if (costs.data.length === 0) return { columns: new Int32Array(costs.rows).fill(-1), cost: 0 };
  checkCosts(costs, maximize);
  return unwrap(core.assign(costs, maximize));
}
