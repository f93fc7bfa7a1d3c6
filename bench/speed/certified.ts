// Method 'cks' to its certificate, beside a fixed number of ADMM steps in NumPy.
import { join } from 'node:path';
import { loadPictures } from '../lib/data.js';
import { paperKernel } from '../lib/paper-kernel.js';
import { cutInHalves } from '../lib/pictures.js';
import { shuffleSide } from '../lib/shuffle.js';
import { atMost } from '../lib/targets.js';
import { SHUFFLE_SEED, saveKernels } from './kernels.js';
import { inNode, inPython } from './measure.js';
import { costCells, describeStages, type Part, rounded } from './page.js';

const STEPS = 800;
const RUNS = 3;

export const certified: Part = async ({ data }) => {
  const halves = shuffleSide(cutInHalves(await loadPictures(join(data, 'images-320'))), SHUFFLE_SEED);
  const kernels = saveKernels('halves', halves, paperKernel);
  const ours = inNode('match', { input: { kernels }, options: { method: 'cks', threads: 1 }, runs: RUNS });
  const peer = inPython<{ correct: number; objective: number }>('admm', { kernels, steps: STEPS, runs: RUNS });
  const { iterations, objective = Number.NaN, gap = Number.NaN } = ours.report;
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
      { Solver: peer.peer, Steps: STEPS, Objective: peer.objective, Correct: peer.correct, ...costCells(peer) },
    ],
    targets: [
      atMost("Our time over NumPy's", rounded(ours.seconds / peer.seconds), 1),
      atMost('Certified gap over the objective', gap / objective, 0.01),
    ],
  };
};
