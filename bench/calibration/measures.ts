// How well the confidences of some runs fit their pairs.
import { groups, max, mean, sum } from 'd3-array';
import { shareOf } from '../accuracy/measures.js';
import type { Outcome, RatedPair } from './outcome.js';

const SURE = 0.9;
const DOUBTFUL = 0.1;
const BINS = 10;
/** A shorter call is timed too roughly. */
export const LEAST_SECONDS = 0.2;

const isRight = (pair: RatedPair) => pair.right;
const isSure = (pair: RatedPair) => pair.confidence >= SURE;
const confidenceOf = (pair: RatedPair) => pair.confidence;

/** The bins of equal width that hold a pair, in order. */
export function binsOf(outcomes: Outcome[]) {
  const pairs = outcomes.flatMap((outcome) => outcome.pairs);
  return groups(pairs, ({ confidence }) => Math.min(BINS - 1, Math.floor(BINS * confidence)))
    .sort(([first], [second]) => first - second)
    .map(([, own]) => ({
      count: own.length,
      confidence: mean(own, confidenceOf) as number,
      right: shareOf(own, isRight),
    }));
}

/** A share of nothing is NaN. */
export function measure(outcomes: Outcome[]) {
  const pairs = outcomes.flatMap((outcome) => outcome.pairs);
  const [right, sure] = [isRight, isSure].map((holds) => pairs.filter(holds));
  const doubtful = pairs.filter(({ confidence }) => confidence < DOUBTFUL);
  const timed = outcomes.filter(({ seconds }) => seconds > LEAST_SECONDS);
  return {
    runs: outcomes.length,
    pairs: pairs.length,
    right: right.length,
    expected: sum(pairs, confidenceOf),
    sure: sure.length,
    precision: shareOf(sure, isRight),
    recall: shareOf(right, isSure),
    rightInDoubt: shareOf(doubtful, isRight),
    error: sum(binsOf(outcomes), (bin) => bin.count * Math.abs(bin.right - bin.confidence)) / pairs.length,
    reliable: shareOf(outcomes, (outcome) => outcome.reliable),
    symmetric: shareOf(outcomes, ({ warnings }) => warnings.includes('symmetric')),
    timeShare: max(timed, ({ seconds, confidenceSeconds }) => confidenceSeconds / seconds) ?? Number.NaN,
  };
}

export type Measures = ReturnType<typeof measure>;

export function measureBy(key: 'set' | 'family', outcomes: Outcome[]): [name: string, Measures][] {
  return groups(outcomes, (outcome) => outcome[key]).map(([name, own]) => [name, measure(own)]);
}
