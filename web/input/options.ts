// The options that each public function takes.
import { refusal } from '../common/mention.js';
import {
  oneOf,
  positiveInteger,
  positiveNumber,
  type Rules,
  readSetting,
  readSettings,
  rule,
  type Settings,
} from '../common/rules.js';
import type { AssignOptions, MatchOptions, Progress } from '../common/types.js';
import { isList, isRecord, presentKeys } from '../common/values.js';
import type { Controls, LayoutSettings, Method, Pairing, RunSettings, SolverOptions } from '../protocol/messages.js';

const DEFAULT_METHOD: Method = 'auto';
const DEFAULT_PAIRING: Pairing = 'one-to-one';
const DEFAULT_GROUP_CONFIDENCE = 0.5;
const DEFAULT_TOLERANCE = 0.01;
/** The core counts in 32 bits. */
const LARGEST_COUNT = 2 ** 31 - 1;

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

const minConfidence = rule<number>(
  'a number from 0 to 1',
  (value) => typeof value === 'number' && value >= 0 && value <= 1,
);

const pairing = oneOf<Pairing>('one-to-one', 'many-to-one', 'one-to-many');

const OPTIONS_OF_EVERY_METHOD = {
  ...RUN_OPTIONS,
  hints: rule<false>("false, unless the method is 'auto'", (value) => value === false),
  minConfidence,
  unmatched: oneOf('fewest', 'likely'),
  maxIterations: positiveInteger,
  soft: oneOf(true, false),
};

const pairList = rule<unknown[]>('an array of [a, b] pairs', Array.isArray);

const CONSTRAINTS = { known: pairList, forbidden: pairList };

const glossary = rule<unknown[]>('an array of { a, b, weight? }', Array.isArray);

const anyHints = rule<boolean | object>(
  'true, false or a matrix of scores, or { pairs }',
  (value) => typeof value === 'boolean' || isList(value) || isRecord(value),
);

/** What each method takes besides, or in place of, the options above. */
const OPTIONS_BY_METHOD = {
  auto: {
    ...CONSTRAINTS,
    hints: anyHints,
    glossary,
    pairing,
  },
  cks: { ...CONSTRAINTS, tolerance: positiveNumber },
  ks: {},
  'ks-p': {},
  lsom: {},
  manifold: {},
  cca: {},
  length: {},
} satisfies Record<Method, Rules>;

const METHODS = Object.keys(OPTIONS_BY_METHOD) as Method[];

const knownMethod = oneOf(...METHODS);

export interface MatchSettings {
  solver: Omit<SolverOptions, 'known' | 'forbidden' | 'hints' | 'soft'>;
  /** This, `hints` and `soft` can be checked in full only once the sets' sizes are known. */
  constraints: Settings<typeof CONSTRAINTS>;
  hints: boolean | object;
  glossary: unknown[] | undefined;
  soft: boolean | undefined;
  /** Which of the solution's pairs the result holds. */
  keeping: Required<Pick<MatchOptions, 'minConfidence' | 'unmatched'>>;
  controls: Controls;
}

export function readMatchOptions(options: unknown): MatchSettings {
  const named = isRecord(options) ? options.method : undefined;
  const method = readSetting(named, 'options.method', knownMethod) ?? DEFAULT_METHOD;
  if (isRecord(options)) refuseOptionsOfOtherMethods(options, method);
  const rules = { method: knownMethod, ...OPTIONS_OF_EVERY_METHOD, ...OPTIONS_BY_METHOD[method] };
  const given = readSettings(options, 'options', rules, `match() with method '${method}'`);
  return {
    solver: {
      method,
      ...runSettings(given),
      pairing: ('pairing' in given ? given.pairing : undefined) ?? DEFAULT_PAIRING,
      tolerance: ('tolerance' in given ? given.tolerance : undefined) ?? DEFAULT_TOLERANCE,
      maxIterations: Math.min(given.maxIterations ?? 0, LARGEST_COUNT),
    },
    constraints: 'known' in given ? { known: given.known, forbidden: given.forbidden } : {},
    hints: given.hints ?? method === 'auto',
    glossary: 'glossary' in given ? given.glossary : undefined,
    soft: given.soft,
    keeping: { minConfidence: given.minConfidence ?? 0, unmatched: given.unmatched ?? 'fewest' },
    controls: { signal: given.signal, onProgress: given.onProgress },
  };
}

export function readLayoutOptions(options: unknown): { solver: LayoutSettings; controls: Controls } {
  const given = readSettings(options, 'options', { method: oneOf('auto', 'cks', 'ks'), ...RUN_OPTIONS }, 'layout()');
  return {
    solver: { method: given.method ?? 'auto', ...runSettings(given) },
    controls: { signal: given.signal, onProgress: given.onProgress },
  };
}

export function readRunOptions(options: unknown, owner: string): { settings: RunSettings; controls: Controls } {
  return splitRunOptions(readSettings(options, 'options', RUN_OPTIONS, owner));
}

export function readExplainOptions(options: unknown) {
  const rules = { ...RUN_OPTIONS, glossary, hints: oneOf(true, false), pairing };
  const given = readSettings(options, 'options', rules, 'explain()');
  const { settings, controls } = splitRunOptions(given);
  const asMatched = { hints: given.hints ?? true, pairing: given.pairing ?? DEFAULT_PAIRING };
  return { settings: { ...settings, ...asMatched }, controls, glossary: given.glossary };
}

export function readGroupOptions(options: unknown) {
  const given = readSettings(options, 'options', { ...RUN_OPTIONS, ...CONSTRAINTS, minConfidence }, 'group()');
  const { settings, controls } = splitRunOptions(given);
  return {
    settings: { ...settings, minConfidence: given.minConfidence ?? DEFAULT_GROUP_CONFIDENCE },
    constraints: { known: given.known, forbidden: given.forbidden },
    controls,
  };
}

export function readAlignOptions(options: unknown) {
  const known = rule<unknown[]>('an array of { document, a, b }', Array.isArray);
  const given = readSettings(options, 'options', { ...RUN_OPTIONS, glossary, known }, 'align()');
  return { ...splitRunOptions(given), glossary: given.glossary, known: given.known };
}

function splitRunOptions(given: Settings<typeof RUN_OPTIONS>) {
  return { settings: runSettings(given), controls: { signal: given.signal, onProgress: given.onProgress } };
}

export function readAssignOptions(options: unknown): AssignOptions {
  return readSettings(options, 'options', { maximize: oneOf(true, false), signal }, 'assign()');
}

export function readCandidateOptions(options: unknown): { count?: number } {
  return readSettings(options, 'options', { count: positiveInteger }, 'candidates()');
}

function refuseOptionsOfOtherMethods(options: Record<string, unknown>, method: Method): void {
  for (const name of presentKeys(options)) {
    const takers = METHODS.filter((other) => Object.hasOwn(OPTIONS_BY_METHOD[other], name));
    if (takers.length === 0 || takers.includes(method) || name in OPTIONS_OF_EVERY_METHOD) continue;
    throw refusal(
      'invalid-option',
      `options.${name}`,
      `has no meaning with method '${method}'. Remove it, or use method ${oneOf(...takers).expected}.`,
    );
  }
}

function runSettings({ seed = 0, threads = 0 }: Settings<typeof RUN_OPTIONS>): RunSettings {
  return { seed: foldSeed(seed), threads: Math.min(threads, LARGEST_COUNT) };
}

/** Folds a safe integer into 32 bits. Only 0 gives 0, which selects the deterministic start. */
function foldSeed(seed: number): number {
  if (seed === 0) return 0;
  const highBits = Math.floor(seed / 2 ** 32);
  return (seed ^ Math.imul(highBits, 0x9e3779b1)) >>> 0 || 1;
}
