// Writes the notices for the others' work that dist/ holds. The files in licences/ are copies of the toolchain's own.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8').trim();
const pinOf = (tool) => new RegExp(`\\b${tool}=(\\S+)`).exec(read('scripts/toolchain.sh'))[1];

const PREFACE = `convex-kernelized-sorting is under the MIT licence. It holds the works below, each under its own.

The packages that it depends on are installed beside it, with their own licences. Two are optional, serve only to read
pictures in Node, and bring libraries under the GNU LGPL, version 3: sharp brings libvips, and heic-decode brings
libheif-js. Neither is copied into this package or into a browser's bundle. Both can be replaced, or left out with
"npm install --omit=optional".`;

const PARTS = [
  [
    `Eigen ${pinOf('eigen')} (MPL-2.0), compiled unchanged into the WebAssembly module. Its source code is available,
under that licence and at no charge, from https://gitlab.com/libeigen/eigen/-/tree/${pinOf('eigen')}`,
    'licences/eigen.txt',
  ],
  [`Emscripten ${pinOf('emscripten')}: the module's runtime and its JavaScript glue`, 'licences/emscripten.txt'],
  ["musl: the module's C library", 'licences/musl.txt'],
  ["LLVM's libc++, libc++abi, libunwind and compiler-rt: the module's C++ library", 'licences/llvm.txt'],
  ["Mozilla's pdf.js, as built by unpdf, and changed as pdf-engine.js says", 'node_modules/pdfjs-dist/LICENSE'],
  ["Adobe's character maps, as packed by pdf.js", 'node_modules/pdfjs-dist/cmaps/LICENSE'],
];

function packagePart(folder) {
  const { name, version } = JSON.parse(read(`${folder}/package.json`));
  const licence = readdirSync(folder).find((file) => /^(licen[cs]e|copying)/i.test(file));
  if (!licence) throw new Error(`${name} would be copied into dist, but has no licence file. Make it a dependency.`);
  return [`${name} ${version}`, `${folder}/${licence}`];
}

/** `builds` are esbuild's results, whose lists of inputs name every npm package that was bundled. */
export function writeNotices(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? []));
  const parts = [...PARTS, ...[...folders].sort().map(packagePart)];
  const sections = [PREFACE, ...parts.map(([title, path]) => `## ${title}\n\n${read(path)}`)];
  writeFileSync('dist/third-party-licences.txt', `${sections.join('\n\n\n')}\n`);
}
