// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
interface WasmModule {
}

interface EmbindModule {
  heapBytes(): number;
  match(_0: any, _1: any, _2: any, _3: any): any;
  layout(_0: any, _1: any, _2: any, _3: any): any;
  assign(_0: any, _1: boolean): any;
}

export type MainModule = WasmModule & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;
