// Bundles web/ into dist/: each entry for Node and for browsers, the module that they load on first use, and the command.
// The argument, if any, is a new .wasm.gz file to take the place of the committed module.
import assert from 'node:assert/strict';
import { readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { tsImport } from 'tsx/esm/api';
import { readCommittedModule } from './committed-module.mjs';
import { writeNotices } from './notices.mjs';
import { PDF_MODULES, writePdfModules } from './pdf-modules.mjs';
import { findLayout } from './wasm-layout.mjs';

const SHARED = { bundle: true, target: 'es2022', logLevel: 'warning', metafile: true };

function bundleWorker() {
  return build({
    ...SHARED,
    entryPoints: ['web/worker/serve.ts'],
    format: 'iife',
    globalName: 'cksWorker',
    minify: true,
    write: false,
    // Emscripten's glue would locate the .wasm file by this, but it is handed the compiled module instead.
    define: { 'import.meta.url': '"file:///"' },
  });
}

async function checkThreadedForms(binary, layout) {
  const { sharedForm, helperForm } = await tsImport('../web/runtime/forms.ts', import.meta.url);
  for (const form of [sharedForm, helperForm]) {
    assert.ok(WebAssembly.validate(form(new Uint8Array(binary), layout)), `The module's ${form.name} is not valid.`);
  }
}

async function readNewModule(path) {
  const squeezed = await readFile(path);
  return { binary: gunzipSync(squeezed), wasmGzipBase64: squeezed.toString('base64') };
}

/** The module that web/runtime/embedded.d.ts describes. */
async function writeEmbedded([newModule]) {
  const { binary, wasmGzipBase64 } = await (newModule ? readNewModule(newModule) : readCommittedModule());
  const wasmLayout = findLayout(binary);
  await checkThreadedForms(binary, wasmLayout);
  const worker = await bundleWorker();
  const exported = { workerSource: worker.outputFiles[0].text, wasmGzipBase64, wasmLayout };
  const lines = Object.entries(exported).map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};\n`);
  await writeFile('dist/embedded.js', lines.join(''));
  return worker;
}

/** Leaves imports of another entry, or of the error class, to that entry's bundle: there must be one CksError. */
function linkEntries(platform) {
  const bundleOf = new Map([
    [resolve('web/index.js'), `./${platform}.js`],
    [resolve('web/common/error.js'), `./${platform}.js`],
    [resolve('web/files/index.js'), `./files-${platform}.js`],
  ]);
  return {
    name: 'link-entries',
    setup(bundler) {
      bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
        const bundle = bundleOf.get(resolve(resolveDir, path));
        return bundle && { path: bundle, external: true };
      });
    },
  };
}

const { dependencies, optionalDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
const external = ['./embedded.js', ...PDF_MODULES, ...Object.keys({ ...dependencies, ...optionalDependencies })];

function bundleEntry(entry, name, platform, plugins = []) {
  return build({
    ...SHARED,
    entryPoints: [entry],
    outfile: `dist/${name}.js`,
    format: 'esm',
    platform,
    external,
    plugins,
  });
}

const builds = await Promise.all([
  writeEmbedded(process.argv.slice(2)),
  writePdfModules(),
  ...['node', 'browser'].flatMap((platform) => [
    bundleEntry('web/index.ts', platform, platform),
    bundleEntry('web/files/index.ts', `files-${platform}`, platform, [linkEntries(platform)]),
  ]),
  bundleEntry('web/cli/main.ts', 'cks', 'node', [linkEntries('node')]),
]);
writeNotices(builds);
