// A helper thread: a second instance of the core on the same memory, which runs nothing but the pool's tasks.
import type { HelpRequest } from '../protocol/messages.js';

/** From cpp/bindings/threads.cpp and Emscripten's runtime. */
type HelperExports = {
  help(thread: number): void;
  helper_stack_top(thread: number): number;
  _emscripten_stack_restore(top: number): void;
};

export async function help(
  { module, memory, started, thread, alarm }: HelpRequest,
  onReady: () => void,
): Promise<void> {
  const instance = await WebAssembly.instantiate(module, importsOf(module, memory)).catch(() => undefined);
  if (instance) Atomics.store(started, thread, 1);
  onReady();
  // The others take the tasks of a helper that cannot start, so that only costs speed.
  if (!instance) return;
  const exports = instance.exports as HelperExports;
  try {
    exports._emscripten_stack_restore(exports.helper_stack_top(thread));
    exports.help(thread);
  } catch (trap) {
    alarm.postMessage(String(trap));
  }
}

function importsOf(module: WebAssembly.Module, memory: WebAssembly.Memory): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: space, name, kind } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      throw new Error(`a helper thread called ${name}`);
    };
    imports[space] ??= {};
    imports[space][name] = kind === 'memory' ? memory : refuse;
  }
  return imports;
}
