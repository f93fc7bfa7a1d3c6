// The boundary with C++. Embind types every JavaScript value as `any`, so the precise types are written here.
import { CksError } from '../error.js';
import { loadFailed } from '../failures.js';
import type {
  DenseMatrix,
  ImageSet,
  KernelChoice,
  LayoutSettings,
  MatrixSet,
  Placement,
  Places,
  Solution,
  SolverOptions,
} from '../protocol.js';
import type { Assignment } from '../types.js';
import createCore from '../wasm/core.js';
import type { TokenisedDocuments } from './tokenise.js';

export type CoreSet =
  ({ kind: 'documents'; plainTerms: boolean } & TokenisedDocuments & KernelChoice) | ImageSet | MatrixSet;

export type ProgressCallback = (stage: string, fraction: number) => void;

type Outcome<T> = T | { error: { code: string; message: string } };

/** The core trusts that shapes, finiteness and symmetry have been checked. */
export interface Core {
  match(a: CoreSet, b: CoreSet, options: SolverOptions, onProgress: ProgressCallback): Outcome<Solution>;
  layout(set: CoreSet, target: Places, options: LayoutSettings, onProgress: ProgressCallback): Outcome<Placement>;
  assign(costs: DenseMatrix, maximize: boolean): Outcome<Assignment>;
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
