// The boundary with C++. Embind types every JavaScript value as `any`, so the precise types are written here.
import { CksError } from '../common/error.js';
import { loadFailed } from '../common/failures.js';
import type { Assignment } from '../common/types.js';
import type { DenseMatrix } from '../matrices/matrix.js';
import type { ExplainSettings, ItemReasons, LearnedAnswers, Matched, PackedMap, Reasons } from '../protocol/learned.js';
import type {
  Grouping,
  GroupSettings,
  LayoutSettings,
  Placement,
  Places,
  Solution,
  SolverOptions,
} from '../protocol/messages.js';
import type { PackedLinks } from '../sentences/known.js';
import type { PackedSentences } from '../sentences/pack.js';
import type { PackedSet } from '../sets/object-set.js';
import createCore from '../wasm/core.js';
import type { PackedTerms } from '../words/pack-terms.js';

export type ProgressCallback = (stage: string, fraction: number) => void;

type Outcome<T> = T | { error: { code: string; message: string } };

/** The core trusts that shapes, finiteness and symmetry have been checked. */
export interface Core {
  match(
    a: PackedSet,
    b: PackedSet,
    options: SolverOptions & { glossary?: PackedTerms },
    onProgress: ProgressCallback,
  ): Outcome<Omit<Solution, 'threads'>>;
  group(set: PackedSet, options: GroupSettings, onProgress: ProgressCallback): Outcome<Grouping>;
  layout(set: PackedSet, target: Places, options: LayoutSettings, onProgress: ProgressCallback): Outcome<Placement>;
  assign(costs: DenseMatrix, maximize: boolean): Outcome<Assignment>;
  /** `sizes` holds each link's number of sentences in a, and then in b. */
  align(
    text: PackedSentences & PackedLinks & { documents: Int32Array },
    onProgress: ProgressCallback,
  ): Outcome<{ sizes: Int32Array; confidence: Float32Array; reliable: boolean }[]>;
  glossary(words: PackedTerms, matched: Matched): Outcome<Reasons>;
  explainTerms(words: PackedTerms, stems: Int32Array, matched: Matched, asked: Int32Array): Outcome<Reasons>;
  explainItems(
    sets: Record<'a' | 'b', PackedSet>,
    matched: Matched,
    asked: Int32Array,
    options: ExplainSettings & { glossary?: PackedTerms },
    onProgress: ProgressCallback,
  ): Outcome<ItemReasons>;
  fitMap(
    matrices: Record<'a' | 'b', DenseMatrix>,
    pairs: Int32Array,
    seed: number,
    onProgress: ProgressCallback,
  ): Outcome<LearnedAnswers['fitMap']>;
  applyMap(map: PackedMap, vectors: DenseMatrix): Outcome<DenseMatrix>;
  setThreadCount(threads: number): void;
  heapBytes(): number;
}

type ReceiveInstance = (instance: WebAssembly.Instance, module: WebAssembly.Module) => void;

export function instantiateCore(module: WebAssembly.Module, wasmMemory?: WebAssembly.Memory): Promise<Core> {
  return new Promise((resolve, reject) => {
    const fail = (cause: unknown) => reject(loadFailed(cause));
    // Emscripten's hook has no way to report a failure, so it goes straight to this promise.
    const instantiateWasm = (imports: WebAssembly.Imports, receive: ReceiveInstance) => {
      WebAssembly.instantiate(module, imports)
        .then((instance) => receive(instance, module))
        .catch(fail);
    };
    createCore({ instantiateWasm, wasmMemory }).then(resolve, fail);
  });
}

export function unwrap<T extends object>(outcome: Outcome<T>): T {
  if ('error' in outcome) throw new CksError(outcome.error.code, outcome.error.message);
  return outcome;
}
