// Method 'cks' to its certificate, beside as many ADMM steps in NumPy.
import { join } from 'node:path';
import { loadPictures } from '../lib/data.js';
import { paperKernel } from '../lib/paper-kernel.js';
import { cutInHalves } from '../lib/pictures.js';
import { atMost } from '../lib/targets.js';
import { saveKernels } from './inputs.js';
import { inNode, inPython } from './measure.js';
import { costCells, describeStages, type Part, rounded } from './page.js';

const RUNS = 3;

export const certified: Part = async ({ data, released }) => {
  const halves = cutInHalves(await loadPictures(join(data, 'images-320')));
  const kernels = saveKernels(halves, paperKernel);
  const ours = inNode('match', { input: kernels, options: { method: 'cks', threads: 1 }, runs: RUNS }, released);
  const { iterations, objective = Number.NaN, gap = Number.NaN } = ours.report;
  const peer = inPython<{ correct: number; objective: number }>('admm', { kernels, steps: iterations, runs: RUNS });
  return {
    rows: [
      {
        Solver: "`'cks'`",
        Steps: iterations,
        Objective: objective,
        Correct: ours.correct,
        ...costCells(ours),
        'Seconds by stage': describeStages(ours.stages),
      },
      { Solver: peer.peer, Steps: iterations, Objective: peer.objective, Correct: peer.correct, ...costCells(peer) },
    ],
    targets: [
      atMost("Our time over NumPy's", rounded(ours.seconds / peer.seconds), 1),
      atMost('Certified gap over the objective', gap / objective, 0.01),
    ],
  };
};
