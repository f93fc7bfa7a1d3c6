// From raw text to two kernels, beside scikit-learn.
import { shuffleSide } from '../lib/shuffle.js';
import { atMost } from '../lib/targets.js';
import { loadCorpus, SHUFFLE_SEED } from './kernels.js';
import { inNode, inPython } from './measure.js';
import { costCells, describeStages, type Part, rounded } from './page.js';

const RUNS = 7;

export const reading: Part = async ({ data }) => {
  const documents = shuffleSide(loadCorpus(data, 'europarl'), SHUFFLE_SEED);
  // Under 'cks' the stage called "kernels" does nothing else.
  const options = { method: 'cks', maxIterations: 1, threads: 1 } as const;
  const run = inNode('match', { input: { documents }, options, runs: RUNS });
  const { copying, reading, kernels } = run.stages;
  const ours = { ...run, seconds: copying + reading + kernels };
  const peer = inPython('tf_idf', { sides: [documents.a, documents.b], runs: RUNS });
  return {
    rows: [
      { Reader: '`match`', ...costCells(ours), 'Seconds by stage': describeStages({ copying, reading, kernels }) },
      { Reader: peer.peer, ...costCells(peer) },
    ],
    targets: [atMost("Our time over scikit-learn's", rounded(ours.seconds / peer.seconds), 1)],
  };
};
