// The tree's one copy of the WebAssembly module is the one that users get, inside dist/embedded.js.
import { gunzipSync } from 'node:zlib';

export async function readCommittedModule() {
  const { wasmGzipBase64 } = await import(new URL('../dist/embedded.js', import.meta.url).href);
  return { wasmGzipBase64, binary: gunzipSync(Buffer.from(wasmGzipBase64, 'base64')) };
}
