// Writes the two modules that reading a PDF imports, so that no bundler has a file to locate.
// web/files/documents holds their types.
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

export const PDF_MODULES = ['./pdf-engine.js', './pdf-character-maps.js'];

const PDFJS = 'node_modules/pdfjs-dist';

/** pdf.js sets these as it loads, which would break a host's own copy. Here they are fields of a private object. */
const CLAIMED_GLOBALS = ['pdfjsWorker', 'pdfjsLib', '_pdfjsTestingUtils', 'DOMMatrix', 'navigator'];

/** pdf.js adds these where they are missing. They too are kept in the private object. */
const ADDED_FUNCTIONS = ['Promise.withResolvers', 'Promise.try', 'Math.sumPrecise'];

/** pdf.js adds methods to these, so it is given classes of its own. */
const EXTENDED_CLASSES = ['Map', 'ReadableStream'].map(
  (name) =>
    `class ${name} extends globalThis.${name} { static [Symbol.hasInstance] = (it) => it instanceof globalThis.${name}; }`,
);

async function notice(title, ...paths) {
  const licences = await Promise.all(paths.map((path) => readFile(path, 'utf8')));
  return `/*! @license ${title}\n\n${licences.join('\n')}*/\n`;
}

/** Node 20 lacks both methods. pdf.js uses them only to shorten a buffer, and for a fingerprint that nothing reads. */
const forNode20 = {
  name: 'for-node-20',
  setup(bundler) {
    bundler.onLoad({ filter: /pdfjs\.mjs$/ }, async ({ path }) => ({
      contents: (await readFile(path, 'utf8'))
        .replaceAll('.transferToFixedLength(', '.slice(0, ')
        .replaceAll('.toHex()', '.join()'),
    }));
  },
};

async function writeEngine() {
  const title = "Mozilla's pdf.js, as built by unpdf, changed to keep its globals private and to run on Node 20";
  const licence = await notice(title, `${PDFJS}/LICENSE`, 'node_modules/unpdf/LICENSE');
  const redirections = CLAIMED_GLOBALS.flatMap((name) =>
    [name, `globalThis.${name}`].map((use) => [use, `ownGlobals.${name}`]),
  );
  return build({
    metafile: true,
    stdin: { contents: "export { getDocument, normalizeUnicode, OPS } from 'unpdf/pdfjs';", resolveDir: '.' },
    outfile: 'dist/pdf-engine.js',
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    plugins: [forNode20],
    logLevel: 'error',
    define: {
      ...Object.fromEntries(redirections),
      ...Object.fromEntries(ADDED_FUNCTIONS.map((name) => [name, `ownGlobals.${name.replace('.', '_')}`])),
      'Uint8Array.prototype.toHex': 'true',
    },
    banner: {
      js: `${licence}const ownGlobals = { DOMMatrix: globalThis.DOMMatrix, navigator: globalThis.navigator };${EXTENDED_CLASSES.join('')}`,
    },
  });
}

async function writeCharacterMaps() {
  const names = (await readdir(`${PDFJS}/cmaps`)).filter((name) => name.endsWith('.bcmap')).sort();
  const maps = await Promise.all(names.map(async (name) => [name, await readFile(`${PDFJS}/cmaps/${name}`, 'base64')]));
  const licence = await notice("Adobe's character maps, as packed by pdf.js", `${PDFJS}/cmaps/LICENSE`);
  await writeFile(
    'dist/pdf-character-maps.js',
    `${licence}export const characterMaps = new Map(${JSON.stringify(maps)});\n`,
  );
}

/** Resolves to esbuild's result for the engine. */
export async function writePdfModules() {
  await writeCharacterMaps();
  return writeEngine();
}
