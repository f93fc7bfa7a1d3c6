// Fits the confidence model, and applies it as the core does.
import { shuffler, sum } from 'd3-array';
import { generator } from '../lib/random.js';
import { runPython, scratchFile } from '../speed/measure.js';
import type { Outcome, RatedPair } from './outcome.js';

/** A run counts as its pairs, within these bounds. */
const LEAST_WEIGHT = 40;
const MOST_WEIGHT = 1_000;
/** A run's rows are much alike, so a sample of them serves. */
const MOST_ROWS = 50;
const HIGHEST_CONFIDENCE = 0.999;
const HIGHEST_UNTRUSTED = 0.8;
const VERDICT = { leastSum: 8, tinyShare: 0.48, leastShare: 0.06 };
/** The features that the core also reads for itself. The strength is positive if the match is trusted. */
const FEATURE = { closeRivals: 11, strength: 23 };

export interface Network {
  /** A row for each unit. */
  hiddenWeights: number[][];
  hiddenBiases: number[];
  outputWeights: number[];
  outputBias: number;
}

export function fitNetwork(outcomes: Outcome[]): Network {
  const rows = outcomes.flatMap(({ pairs, large }) => {
    if (large) return [];
    // The network is not asked to choose among equally good solutions.
    const usable = pairs.filter(({ features, share }) => features && share >= 1);
    const kept = shuffler(generator(0))(usable).slice(0, MOST_ROWS);
    const weight = Math.min(Math.max(usable.length, LEAST_WEIGHT), MOST_WEIGHT) / kept.length;
    return kept.map(({ right, features = [] }) => [Number(right), weight, ...features]);
  });
  if (rows.length === 0) throw new Error('There is no rated pair to fit on.');
  const columns = rows[0].length;
  if (rows.some((row) => row.length !== columns)) throw new Error('The cache holds features of different cores.');
  const path = scratchFile(Float32Array.from(rows.flat()));
  return runPython(new URL('fit.py', import.meta.url), 'fit', { path, columns });
}

function confidenceOf(network: Network, { features, share }: RatedPair): number {
  if (!features) return 0;
  const { hiddenWeights, hiddenBiases, outputWeights, outputBias } = network;
  const dot = (weights: number[], values: number[]) => weights.reduce((total, one, k) => total + one * values[k], 0);
  const hidden = hiddenWeights.map((weights, unit) => Math.tanh(hiddenBiases[unit] + dot(weights, features)));
  const oddsOfTwins = Math.min(Math.expm1(features[FEATURE.closeRivals]), 1) ** 1.5;
  return (HIGHEST_CONFIDENCE * share) / (1 + Math.max(Math.exp(-outputBias - dot(outputWeights, hidden)), oddsOfTwins));
}

/** The outcome that a core with these weights would give. */
export function rateWith(network: Network, outcome: Outcome): Outcome {
  const trusted = outcome.pairs.some(({ features }) => features && features[FEATURE.strength] > 0);
  const most = trusted ? HIGHEST_CONFIDENCE : HIGHEST_UNTRUSTED;
  const pairs = outcome.pairs.map((pair) => ({ ...pair, confidence: Math.min(confidenceOf(network, pair), most) }));
  const needed = Math.max(
    Math.min(VERDICT.leastSum, VERDICT.tinyShare * pairs.length),
    VERDICT.leastShare * pairs.length,
  );
  const enough = sum(pairs, ({ confidence }) => (confidence > 0.5 ? confidence : 0)) >= needed;
  return { ...outcome, pairs, reliable: trusted && enough && !outcome.warnings.includes('symmetric') };
}
