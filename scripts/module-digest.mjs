// Prints one digest of the module and of all that it is built from, which tells whether either has changed since.
// Two builds cannot simply be compared: LLVM 21 nests some exception handlers in an order that varies between runs.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { readCommittedModule } from './committed-module.mjs';

const sources = readdirSync('cpp', { recursive: true }).filter((path) => /\.(cpp|h)$/.test(path));
const others = ['CMakeLists.txt', 'web/wasm/core.js', 'web/wasm/core.d.ts'];
const compilerPins = readFileSync('scripts/toolchain.sh', 'utf8').match(/\b(emscripten|eigen|binaryen)=\S+/g);

const hash = createHash('sha256')
  .update(compilerPins.join())
  .update((await readCommittedModule()).binary);
for (const path of [...sources.sort().map((name) => `cpp/${name}`), ...others]) {
  hash.update(path).update(readFileSync(path));
}
console.log(hash.digest('hex'));
