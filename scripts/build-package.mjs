// Bundles web/ into dist/: an entry for Node, an entry for browsers, and the module that both load on first use.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const SHARED = { bundle: true, target: 'es2022', logLevel: 'warning' };

async function bundleWorker() {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: ['web/worker/serve.ts'],
    format: 'iife',
    globalName: 'cksWorker',
    minify: true,
    write: false,
    // Emscripten's glue would locate the .wasm file by this, but it is handed the compiled module instead.
    define: { 'import.meta.url': '"file:///"' },
  });
  return outputFiles[0].text;
}

/** The module that web/runtime/embedded.d.ts describes. */
async function writeEmbedded() {
  const exported = { workerSource: await bundleWorker(), wasmBase64: await readFile('web/wasm/core.wasm', 'base64') };
  const lines = Object.entries(exported).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`);
  await writeFile('dist/embedded.js', lines.join(''));
}

function bundleEntry(platform) {
  return build({
    ...SHARED,
    entryPoints: ['web/index.ts'],
    format: 'esm',
    platform,
    external: ['./embedded.js'],
    outfile: `dist/${platform}.js`,
  });
}

await mkdir('dist', { recursive: true });
await Promise.all([writeEmbedded(), bundleEntry('node'), bundleEntry('browser')]);
