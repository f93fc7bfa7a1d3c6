import { canShareMemory } from '#spawn-worker';
import { importFailed, loadFailed } from '../common/failures.js';
import type { CoreCode } from '../protocol/messages.js';
import { helperForm, sharedForm, type WasmLayout } from './forms.js';

/** All that a new worker needs. */
export interface Program {
  workerSource: string;
  code: CoreCode;
}

let program: Promise<Program> | undefined;

/** Fetches and compiles on first use. A failure is not remembered, so the next call tries again. */
export function loadProgram(): Promise<Program> {
  program ??= compileProgram().catch((error) => {
    program = undefined;
    throw error;
  });
  return program;
}

async function compileProgram(): Promise<Program> {
  const { workerSource, wasmGzipBase64, wasmLayout } = await import('./embedded.js').catch((cause) => {
    throw importFailed(cause);
  });
  const code = await inflate(decodeBase64(wasmGzipBase64))
    .then((binary) => compileCore(binary, wasmLayout))
    .catch((cause) => {
      throw loadFailed(cause);
    });
  return { workerSource, code };
}

async function compileCore(plainBinary: Uint8Array<ArrayBuffer>, layout: WasmLayout): Promise<CoreCode> {
  if (!canShareMemory()) return { module: await WebAssembly.compile(plainBinary) };
  const [module, helper] = await Promise.all(
    [sharedForm, helperForm].map((form) => WebAssembly.compile(form(plainBinary, layout))),
  );
  return { module, threading: { pages: layout.pages, helper, plainBinary } };
}

async function inflate(gzipped: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const { readable, writable } = new DecompressionStream('gzip');
  const writer = writable.getWriter();
  // A failure reaches the reader too.
  Promise.all([writer.write(gzipped), writer.close()]).catch(() => {});
  // Read by hand, because a Response would make Node load all of fetch.
  const reader = readable.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function decodeBase64(encoded: string): Uint8Array<ArrayBuffer> {
  const binary = atob(encoded);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
