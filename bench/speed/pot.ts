// The default match on real text and its kernels, beside POT.
import { atLeast, atMost, type Target } from '../lib/targets.js';
import type { Bench } from './bench.js';
import { type Corpus, loadCorpus, saveDocuments } from './inputs.js';
import { growthExponent, matchCells, type Part, peakTarget, rounded, runCells } from './page.js';

/** The smaller set for the growth on real text: about 10,000 of the verses. */
const VERSE_SAMPLE = 1 / 3;

type Pot = NonNullable<ReturnType<Bench['solveWithPot']>>;

/** POT's row and the targets that rest on it, or nothing if POT is left out. */
function besidePot(bench: Bench, corpus: Corpus, targetsOf: (pot: Pot) => Target[]) {
  const pot = bench.solveWithPot(corpus);
  if (!pot) return { rows: [], targets: [] };
  return {
    rows: [{ Solver: `${pot.peer}, ${corpus} (${pot.setting})`, ...runCells(pot) }],
    targets: targetsOf(pot),
  };
}

/** `leastCorrect` is a share of POT's count. */
export function fromKernels(corpus: Corpus, leastLead: number, leastCorrect: number): Part {
  return async (bench) => {
    const ours = bench.matchCorpus(corpus, 'kernels');
    const { rows, targets } = besidePot(bench, corpus, (pot) => [
      atLeast("POT's time over ours", rounded(pot.seconds / ours.seconds), leastLead),
      atLeast('Correct', ours.correct, Math.ceil(leastCorrect * pot.correct)),
    ]);
    return { rows: [{ Solver: '`match`', ...matchCells(ours) }, ...rows], targets };
  };
}

export const passagesFromText: Part = async (bench) => {
  const ours = bench.matchCorpus('passages', 'texts');
  const { rows, targets } = besidePot(bench, 'passages', (pot) => [
    atLeast("POT's time over ours", rounded(pot.seconds / ours.seconds), 15),
  ]);
  return {
    rows: [{ Solver: '`match`', ...matchCells(ours) }, ...rows],
    targets: [...targets, atLeast('Correct', ours.correct, 5_150)],
  };
};

export const verses: Part = async (bench) => {
  const all = bench.matchCorpus('verses', 'texts');
  const sample = saveDocuments(loadCorpus(bench.data, 'verses', Math.round(VERSE_SAMPLE * all.items)));
  const some = bench.matchLarge(sample, { hints: false, threads: 1 });
  const { rows, targets } = besidePot(bench, 'passages', (pot) => [
    atMost("Our time over POT's on the passages", rounded(all.seconds / pot.seconds), 0.5),
  ]);
  return {
    rows: [
      { Solver: '`match`, a random third', ...matchCells(some) },
      { Solver: '`match`, all verses', ...matchCells(all) },
      ...rows,
    ],
    note: `From the third to the whole, time grows as the size to the power ${growthExponent(some, all)}.`,
    targets: [...targets, atLeast('Correct', all.correct, 25_000), peakTarget(all, 1)],
  };
};
