import { loadFailed } from '../failures.js';

/** All that a new worker needs. */
export interface Program {
  workerSource: string;
  module: WebAssembly.Module;
}

let program: Promise<Program> | undefined;

/** Fetches and compiles on first use. A failure is not remembered, so the next call tries again. */
export function loadProgram(): Promise<Program> {
  program ??= compileProgram().catch((cause) => {
    program = undefined;
    throw loadFailed(cause);
  });
  return program;
}

async function compileProgram(): Promise<Program> {
  const { workerSource, wasmBase64 } = await import('./embedded.js');
  return { workerSource, module: await WebAssembly.compile(decodeBase64(wasmBase64)) };
}

function decodeBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
