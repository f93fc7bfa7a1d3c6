// What the parts share. A measurement that several of them need is made once.
import type { MatchOptions } from 'convex-kernelized-sorting';
import { max, range, sort } from 'd3-array';
import { mixtureVectors, topicDocuments } from '../lib/generated.js';
import { memoise } from '../lib/memoise.js';
import { generator } from '../lib/random.js';
import { type Corpus, type Input, openInputs, saveDocuments, saveVectors } from './inputs.js';
import { inNode, inPython } from './measure.js';

export interface Settings {
  data: string;
  /** The most items in a large set. */
  items: number;
  /** Of each large set. */
  runs: number;
  /** Whether the released commit runs in place of the working tree. */
  released: boolean;
  pot: boolean;
}

const WARM_RUNS: Partial<Record<Corpus, number>> = { europarl: 9, chapters: 3 };

const POT_SEARCH = { epsilons: [0.01, 0.02, 0.04], precisions: ['float32', 'float64'] };
/** On the passages a run takes minutes, so POT is given the setting that is known to be best there. */
const POT_BEST = { epsilons: [0.02], precisions: ['float64'] };

/** Large enough to run the code that large sets use. */
const WARM_UP_ITEMS = 2_000;

const warmUpFor = memoise((kind: Input['kind']) =>
  kind === 'documents'
    ? saveDocuments(topicDocuments(WARM_UP_ITEMS, generator(1)))
    : saveVectors(mixtureVectors(WARM_UP_ITEMS, generator(1))),
);

export function openBench(settings: Settings) {
  const { data, items, released } = settings;
  const inputs = openInputs(data, items);

  /** Each run has its own process, so that no run's memory is counted with another's. */
  function matchLarge(input: Input, options: MatchOptions, runs = settings.runs) {
    const all = range(runs).map(() => inNode('matchOnce', { input, warmUp: warmUpFor(input.kind), options }, released));
    const median = sort(all, (run) => run.seconds)[Math.floor(runs / 2)];
    return { ...median, runs, items: input.origins.length, peakBytes: max(all, (run) => run.peakBytes) as number };
  }

  const measured = new Map<string, Matched>();
  type Matched = ReturnType<typeof matchLarge>;

  function matchCorpus(corpus: Corpus, form: keyof typeof inputs, threads = 1): Matched {
    const key = [corpus, form, threads].join();
    const [input, options, runs] = [inputs[form](corpus), { hints: false, threads }, WARM_RUNS[corpus]];
    const run =
      measured.get(key) ??
      (runs
        ? { ...inNode('match', { input, options, runs }, released), runs, items: input.origins.length }
        : matchLarge(input, options));
    measured.set(key, run);
    return run;
  }

  const solveWithPot = memoise((corpus: Corpus) => {
    if (!settings.pot) return undefined;
    const kernels = inputs.kernels(corpus);
    const runs = WARM_RUNS[corpus] ?? settings.runs;
    const request = { kernels, runs, ...(corpus in WARM_RUNS ? POT_SEARCH : POT_BEST) };
    return { ...inPython<{ correct: number; setting: string }>('pot', request), runs, items: kernels.origins.length };
  });

  return { ...settings, inputs, matchLarge, matchCorpus, solveWithPot };
}

export type Bench = ReturnType<typeof openBench>;
