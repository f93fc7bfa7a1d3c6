// A caller of ddd1fce that names every exported type and every field. It is compiled, and never run.
import type * as Cks from 'convex-kernelized-sorting';
import { assign, CksError, candidates, layout, match } from 'convex-kernelized-sorting';
import type * as Files from 'convex-kernelized-sorting/files';
import { formatPairs, parsePairs, readSet } from 'convex-kernelized-sorting/files';

const matrix: Cks.Matrix = { rows: 1, cols: 1, data: new Float32Array(1) };
const rows: Cks.MatrixLike = [[0], new Float64Array(1)];
const picture: Cks.Picture = { width: 1, height: 1, data: new Uint8ClampedArray(4) };
const similarity: Cks.Similarity = { similarity: 'gaussian', gamma: 1 };
const sets: Cks.ObjectSet[] = [
  { documents: [''], terms: 'words', ...similarity },
  { images: [picture], size: [1, 1], similarity: 'linear' },
  { vectors: rows, similarity: 'cosine' },
  { distances: matrix, gamma: 1 },
  { kernel: matrix },
];

const { signal } = new AbortController();
const onProgress = (progress: Cks.Progress) => progress satisfies { stage: string; fraction: number };
const run: Cks.RunOptions = { seed: 0, threads: 1, signal, onProgress };

export const methods: Cks.MatchOptions['method'][] = ['auto', 'cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca', 'length'];
const options: Cks.MatchOptions = {
  ...run,
  known: [[0, null]],
  forbidden: [[0, 0]],
  hints: Math.random() < 0.5 || rows,
  minConfidence: 0,
  tolerance: 1,
  maxIterations: 1,
};

interface ReleasedResult {
  pairs: { a: number; b: number; confidence: number }[];
  unmatchedA: number[];
  unmatchedB: number[];
  soft: { rows: number; cols: number; data: Float32Array };
  reliable: boolean;
  report: {
    method: string;
    converged: boolean;
    iterations: number;
    hsic: number;
    hintsUsed: boolean;
    objective?: number;
    gap?: number;
    warnings: { code: string; message: string }[];
  };
}

const result: Cks.MatchResult = await match(sets[0], sets[1], options);
const stored: ReleasedResult = result;
export const parts: [Cks.Pair, Cks.MatchReport, Cks.Warning, number?, number?] = [
  result.pairs[0],
  result.report,
  result.report.warnings[0],
  result.report.objective,
  result.report.gap,
];

const likeliest: Cks.Candidate[] = [...candidates(result, { a: 0 }), ...candidates(stored, { b: 0 }, { count: 1 })];
likeliest satisfies { a: number; b: number; weight: number }[];

const targets: Cks.LayoutTarget[] = [{ rows: 1, cols: 1 }, { points: rows }];
const arranging: Cks.LayoutOptions = { ...run, method: 'ks' };
const arranged: Cks.LayoutResult = await layout(sets[0], targets[0], arranging);
arranged satisfies { positions: [number, number][] };

const assigning: Cks.AssignOptions = { maximize: true, signal };
const assignment: Cks.Assignment = await assign(rows, assigning);
assignment satisfies { columns: Int32Array; cost: number };

new CksError('code', 'message', { cause: 0 }) satisfies Error & { code: string };

const reading: Files.ReadOptions = { as: 'documents', split: 'line', column: 'text', signal, onProgress };
const read: Files.ReadResult = await readSet(['path', new File([], 'name')], reading);
const skipped: Files.Skipped[] = read.skipped;
skipped satisfies { name: string; code: string; message: string }[];
const names: Files.PairNames = { a: read.names, b: read.names };
const table: string = await formatPairs(stored, names, { format: 'json' });
const parsed: Files.ParsedPairs = await parsePairs(new Blob([table]), names);
parsed.unplaced satisfies { row: number; message: string }[];
await match(read.set, read.set, { known: parsed.known, forbidden: parsed.forbidden });
