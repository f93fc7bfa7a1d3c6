// The paper's two experiments with method 'cks': npm run bench:cks -- <data folder>
import { join } from 'node:path';
import { type MatchResult, match, type Picture } from 'convex-kernelized-sorting';
import { sum } from 'd3-array';
import { dataFolder, EUROPARL_LANGUAGES, loadPictures, loadTranslations } from './lib/data.js';
import { paperKernel } from './lib/paper-kernel.js';
import { cutInHalves } from './lib/pictures.js';
import { convexObjective, countCorrect, leastEntry, marginalError } from './lib/score.js';
import { type Puzzle, shuffleSide } from './lib/shuffle.js';
import { printTable } from './lib/table.js';
import { atLeast, atMost, reportTargets, type Target } from './lib/targets.js';

const CKS = { method: 'cks' } as const;
const SHUFFLE_SEED = 1;

const HALVES_CORRECT_IN_PAPER = 206;
/** The least objective for the paper's two kernels, from 2,000 ADMM steps in double precision. */
const HALVES_OPTIMUM = 16.167;
const EUROPARL_TARGET = 2_650;

function summarise(result: MatchResult, origins: number[]) {
  return {
    Correct: countCorrect(result, origins),
    Of: origins.length,
    Iterations: result.report.iterations,
    Converged: result.report.converged,
    Reliable: result.reliable,
  };
}

async function imageHalves({ a, b, origins }: Puzzle<Picture>): Promise<Target[]> {
  const fromImages = await match({ images: a }, { images: b }, CKS);
  const [k, l] = [a, b].map(paperKernel);
  const fromKernels = await match({ kernel: k }, { kernel: l }, CKS);
  printTable('Image halves', [
    { 'Passed as': 'images', ...summarise(fromImages, origins) },
    { 'Passed as': "the paper's kernels", ...summarise(fromKernels, origins) },
  ]);
  return [
    atLeast('Halves as images: correct', countCorrect(fromImages, origins), HALVES_CORRECT_IN_PAPER),
    ...certificateTargets(fromKernels, convexObjective(k, l, fromKernels.soft)),
  ];
}

function certificateTargets({ soft, report }: MatchResult, recomputed: number): Target[] {
  const { objective = Number.NaN, gap = Number.NaN } = report;
  return [
    atMost('Halves as kernels: objective', objective, 1.01 * HALVES_OPTIMUM),
    atMost('Its relative error, against double precision', Math.abs(objective / recomputed - 1), 1e-4),
    atMost('Gap', gap, 0.01 * objective),
    atMost('Objective − gap, a bound on the optimum', objective - gap, HALVES_OPTIMUM),
    atMost('Worst row or column sum, from 1', marginalError(soft), 1e-4),
    atLeast('Least entry', leastEntry(soft), 0),
  ];
}

async function europarl(folder: string): Promise<Target> {
  const rows = [];
  for (const [code, language] of Object.entries(EUROPARL_LANGUAGES)) {
    const { a, b, origins } = shuffleSide(loadTranslations(folder, 'en', code), SHUFFLE_SEED);
    const result = await match({ documents: a }, { documents: b }, CKS);
    rows.push({ Language: language, ...summarise(result, origins) });
  }
  const all = { Language: 'All', Correct: sum(rows, (row) => row.Correct), Of: sum(rows, (row) => row.Of) };
  printTable('Europarl, against English', [...rows, all]);
  return atLeast('Europarl: correct', all.Correct, EUROPARL_TARGET);
}

const data = dataFolder(process.argv[2], ['images-320', 'europarl']);
const halves = shuffleSide(cutInHalves(await loadPictures(join(data, 'images-320'))), SHUFFLE_SEED);
reportTargets([...(await imageHalves(halves)), await europarl(join(data, 'europarl'))]);
