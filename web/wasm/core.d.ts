// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
interface WasmModule {
  _helper_stack_top(_0: number): number;
  _help(_0: number): void;
  __emscripten_stack_restore(_0: number): void;
}

interface EmbindModule {
  setThreadCount(_0: number): void;
  heapBytes(): number;
  align(_0: any, _1: any): any;
  group(_0: any, _1: any, _2: any): any;
  glossary(_0: any, _1: any): any;
  explainTerms(_0: any, _1: any, _2: any, _3: any): any;
  explainItems(_0: any, _1: any, _2: any, _3: any, _4: any): any;
  fitMap(_0: any, _1: any, _2: any, _3: any): any;
  applyMap(_0: any, _1: any): any;
  match(_0: any, _1: any, _2: any, _3: any): any;
  layout(_0: any, _1: any, _2: any, _3: any): any;
  assign(_0: any, _1: boolean): any;
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
