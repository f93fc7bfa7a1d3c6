// From raw text to two kernels, beside scikit-learn.
import { atMost } from '../lib/targets.js';
import { inNode, inPython } from './measure.js';
import { costCells, describeStages, type Part, rounded } from './page.js';

const RUNS = 7;

export const reading: Part = async ({ inputs, released }) => {
  const input = inputs.texts('europarl');
  // Under 'cks' the stage called "kernels" does nothing else.
  const options = { method: 'cks', maxIterations: 1, threads: 1 } as const;
  const run = inNode('match', { input, options, runs: RUNS }, released);
  const { copying, reading, kernels } = run.stages;
  const ours = { ...run, seconds: copying + reading + kernels };
  const peer = inPython('tf_idf', { paths: [input.a, input.b], runs: RUNS });
  return {
    rows: [
      { Reader: '`match`', ...costCells(ours), 'Seconds by stage': describeStages({ copying, reading, kernels }) },
      { Reader: peer.peer, ...costCells(peer) },
    ],
    targets: [atMost("Our time over scikit-learn's", rounded(ours.seconds / peer.seconds), 1)],
  };
};
