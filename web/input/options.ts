// The options that each public function takes.
import type { SolverOptions } from '../protocol.js';
import type { Controls } from '../runtime/queue.js';
import type { AssignOptions, Progress } from '../types.js';
import { oneOf, positiveInteger, positiveNumber, type Rules, readSetting, readSettings, rule } from './rules.js';
import { isRecord } from './values.js';

type Method = SolverOptions['method'];

const DEFAULT_METHOD: Method = 'cks';
const DEFAULT_TOLERANCE = 0.01;
/** The core counts iterations in 32 bits. */
const MOST_ITERATIONS = 2 ** 31 - 1;

const signal = rule<AbortSignal>(
  "an AbortSignal, such as an AbortController's .signal",
  (value) => isRecord(value) && typeof value.aborted === 'boolean' && typeof value.addEventListener === 'function',
);

const RUN_OPTIONS = {
  seed: rule<number>('an integer', Number.isSafeInteger),
  threads: positiveInteger,
  signal,
  onProgress: rule<(progress: Progress) => void>('a function', (value) => typeof value === 'function'),
};

const OPTIONS_OF_EVERY_METHOD = {
  ...RUN_OPTIONS,
  hints: oneOf(false),
  minConfidence: rule<number>('a number from 0 to 1', (value) => typeof value === 'number' && value >= 0 && value <= 1),
  maxIterations: positiveInteger,
};

/** What each method takes besides, or in place of, the options above. */
const OPTIONS_BY_METHOD = {
  cks: { tolerance: positiveNumber },
} satisfies Record<Method, Rules>;

const knownMethod = oneOf(...(Object.keys(OPTIONS_BY_METHOD) as Method[]));

export interface MatchPlan {
  solver: SolverOptions;
  minConfidence: number;
  controls: Controls;
}

export function readMatchOptions(options: unknown): MatchPlan {
  const named = isRecord(options) ? options.method : undefined;
  const method = readSetting(named, 'options.method', knownMethod) ?? DEFAULT_METHOD;
  const rules = { method: knownMethod, ...OPTIONS_OF_EVERY_METHOD, ...OPTIONS_BY_METHOD[method] };
  const given = readSettings(options, 'options', rules, `match() with method '${method}'`);
  return {
    solver: {
      method,
      seed: foldSeed(given.seed ?? 0),
      tolerance: given.tolerance ?? DEFAULT_TOLERANCE,
      maxIterations: Math.min(given.maxIterations ?? 0, MOST_ITERATIONS),
    },
    minConfidence: given.minConfidence ?? 0,
    controls: { signal: given.signal, onProgress: given.onProgress },
  };
}

export function readAssignOptions(options: unknown): AssignOptions {
  return readSettings(options, 'options', { maximize: oneOf(true, false), signal }, 'assign()');
}

export function readCandidateOptions(options: unknown): { count?: number } {
  return readSettings(options, 'options', { count: positiveInteger }, 'candidates()');
}

/** Folds a safe integer into 32 bits. Only 0 gives 0, which selects the deterministic start. */
function foldSeed(seed: number): number {
  if (seed === 0) return 0;
  const highBits = Math.floor(seed / 2 ** 32);
  return (seed ^ Math.imul(highBits, 0x9e3779b1)) >>> 0 || 1;
}
