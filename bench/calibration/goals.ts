// The targets. One that no case bears on is left out.
import { percent } from '../accuracy/measures.js';
import type { Target } from '../lib/targets.js';
import { LEAST_SECONDS, type Measures, measure, measureBy } from './measures.js';
import type { Outcome } from './outcome.js';

const FEWEST_UNRELATED = 20;
const FEWEST_FOR_SUM = 50;
const MOST_ERROR = 0.05;

/** The truth of the word vectors is incomplete, and amazon-google is full of near-identical editions. */
const WORDS = /^words-/;
const EDITIONS = /^amazon-google/;

function bound(sign: string, holds: (found: number, limit: number) => boolean) {
  return (name: string, found: number, limit: number, show = percent): Target[] =>
    Number.isNaN(found)
      ? []
      : [{ measure: name, found: show(found), wanted: `${sign} ${show(limit)}`, met: holds(found, limit) }];
}

const atLeast = bound('≥', (found, limit) => found >= limit);
const atMost = bound('≤', (found, limit) => found <= limit);

const finePercent = (share: number) => `${Number((100 * share).toFixed(2))}%`;

/** A line that counts those met, and one for each that was missed. */
function summarise(name: string, targets: Target[]): Target[] {
  if (targets.length === 0) return [];
  const missed = targets.filter(({ met }) => !met);
  const found = `${targets.length - missed.length}`;
  return [{ measure: name, found, wanted: `${targets.length}`, met: missed.length === 0 }, ...missed];
}

function calibration(what: string, parts: [string, Measures][]): Target[] {
  const precisions = parts
    .filter(([name]) => !WORDS.test(name))
    .flatMap(([name, { precision }]) => atLeast(`${name}: right at 0.9`, precision, EDITIONS.test(name) ? 0.8 : 0.95));
  const errors = parts
    .filter(([name]) => !WORDS.test(name) && !EDITIONS.test(name))
    .flatMap(([name, { error }]) => atMost(`${name}: calibration error`, error, MOST_ERROR, (e) => e.toFixed(3)));
  const sums = parts
    .filter(([, { right }]) => right >= FEWEST_FOR_SUM)
    .flatMap(([name, { right, expected }]) => atMost(`${name}: error of the sum`, Math.abs(expected / right - 1), 0.1));
  return [
    ...summarise(`${what} whose pairs at 0.9 are right often enough`, precisions),
    ...summarise(`${what} with a calibration error of at most ${MOST_ERROR}`, errors),
    ...summarise(`${what} whose confidences sum to within 10% of the right pairs`, sums),
  ];
}

export const unrelatedRuns = (outcomes: Outcome[]): Outcome[] =>
  outcomes.filter(({ unrelated, items }) => unrelated && items >= FEWEST_UNRELATED);

export const relatedRuns = (outcomes: Outcome[]): Outcome[] => outcomes.filter(({ unrelated }) => !unrelated);

function unrelated(outcomes: Outcome[]): Target[] {
  const { reliable, sure, pairs } = measure(unrelatedRuns(outcomes));
  return [
    ...atMost('Unrelated sets: reliable', reliable, 0.02),
    ...atMost('Unrelated sets: pairs at 0.9', sure / pairs, 0.001, finePercent),
  ];
}

// Unrelated runs are left out, since their many wrong pairs would meet it for any model.
const doubtful = (outcomes: Outcome[]) =>
  atMost('Related sets: right under 0.1', measure(relatedRuns(outcomes)).rightInDoubt, 0.1);

export function reportedTargets(outcomes: Outcome[]): Target[] {
  const related = relatedRuns(outcomes);
  const [accuracy, turned, cells, symmetric] = ['accuracy', 'turned', 'cells', 'symmetric'].map((name) =>
    measure(related.filter(({ family }) => family === name)),
  );
  return [
    ...unrelated(outcomes),
    ...atLeast('Turned points: right', turned.right / turned.pairs, 0.95),
    ...atLeast('Turned points: reliable', turned.reliable, 1),
    ...atLeast('Cells: reliable', cells.reliable, 1),
    ...atLeast('Symmetric sets: warned', symmetric.symmetric, 1),
    ...atMost('Symmetric sets: reliable', symmetric.reliable, 0),
    ...atMost('Symmetric sets: pairs at 0.9', symmetric.sure / symmetric.pairs, 0),
    ...atLeast('Accuracy sets together: right at 0.9', accuracy.precision, 0.99),
    ...atLeast('Accuracy sets together: right pairs that reach 0.9', accuracy.recall, 0.9),
    ...doubtful(outcomes),
    // Luck decides whether a whole symmetric match is right.
    ...calibration(
      'Sets',
      measureBy(
        'set',
        related.filter(({ family }) => family !== 'symmetric'),
      ),
    ),
  ];
}

export function leftOutTargets(outcomes: Outcome[]): Target[] {
  return [
    ...unrelated(outcomes),
    ...doubtful(outcomes),
    ...calibration('Families', measureBy('family', relatedRuns(outcomes))),
  ];
}

export function timeTargets(outcomes: Outcome[]): Target[] {
  return atMost(
    `Largest share of a call over ${LEAST_SECONDS} s spent on confidence`,
    measure(outcomes).timeShare,
    0.25,
  );
}
