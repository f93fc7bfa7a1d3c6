// The default match on kernels: beside POT, and on two threads beside one.
import { memoise } from '../lib/memoise.js';
import { atLeast, atMost } from '../lib/targets.js';
import type { Corpus, KernelFiles } from './kernels.js';
import { inNode, inPython } from './measure.js';
import { costCells, describeStages, type Part, rounded } from './page.js';

const SEARCH = { epsilons: [0.01, 0.02, 0.04], precisions: ['float32', 'float64'], exhaustive: true };

const PLANS = {
  europarl: { grid: SEARCH, target: (ratio: number) => atMost("Our time over POT's", rounded(ratio), 3) },
  chapters: { grid: SEARCH, target: (ratio: number) => atLeast("POT's time over ours", rounded(1 / ratio), 1.5) },
  // One run takes minutes, so the first setting that works is kept.
  passages: {
    grid: { epsilons: [0.02, 0.025, 0.03, 0.04], precisions: ['float64'], exhaustive: false },
    target: (ratio: number) => atLeast("POT's time over ours", rounded(1 / ratio), 5),
  },
};

function runsFor({ origins }: KernelFiles): number {
  if (origins.length < 500) return 9;
  return origins.length < 1_200 ? 3 : 1;
}

const matchOn = (threads: number, kernels: KernelFiles) =>
  inNode('match', { input: { kernels }, options: { threads }, runs: runsFor(kernels) });

const onOneThread = memoise((kernels: KernelFiles) => matchOn(1, kernels));

export function againstPot(corpus: Corpus): Part {
  return async (bench) => {
    const kernels = bench.kernels(corpus);
    const { grid, target } = PLANS[corpus];
    const ours = onOneThread(kernels);
    const request = { kernels, runs: runsFor(kernels), ...grid };
    const pot = inPython<{ correct: number; setting: string }>('pot', request);
    const score = (correct: number) => ({ Correct: correct, Of: kernels.origins.length });
    return {
      rows: [
        { Solver: '`match`', ...score(ours.correct), ...costCells(ours), Detail: describeStages(ours.stages) },
        { Solver: pot.peer, ...score(pot.correct), ...costCells(pot), Detail: pot.setting },
      ],
      targets: [target(ours.seconds / pot.seconds), atLeast('Correct', ours.correct, Math.ceil(0.99 * pot.correct))],
    };
  };
}

export const twoThreads: Part = async (bench) => {
  const results = (['chapters', 'passages'] as const).map((corpus) => {
    const kernels = bench.kernels(corpus);
    return { corpus, runs: [onOneThread(kernels), matchOn(2, kernels)] };
  });
  return {
    rows: results.flatMap(({ corpus, runs }) =>
      runs.map((run, index) => ({
        Set: corpus,
        Threads: index + 1,
        Correct: run.correct,
        ...costCells(run),
        'Seconds by stage': describeStages(run.stages),
      })),
    ),
    targets: results.map(({ corpus, runs: [one, two] }) =>
      atLeast(`One thread's time over two's, ${corpus}`, rounded(one.seconds / two.seconds), 1.5),
    ),
  };
};
