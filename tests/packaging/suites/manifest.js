import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';

/** Each tool exits with an error, and so fails its test, when it finds a fault. */
export function testManifest(project) {
  const compile = (...flags) =>
    project.runTool('tsc', '--noEmit', '--strict', '--target', 'es2022', ...flags, 'types/use.ts');

  it('types resolve under nodenext, with no DOM', () =>
    compile('--module', 'nodenext', '--lib', 'es2022', '--types', 'node'));

  it("types resolve under bundler, with none of Node's", () =>
    compile('--module', 'esnext', '--moduleResolution', 'bundler', '--lib', 'es2022,dom', '--typeRoots', 'none'));

  it("ships the notices of the others' work that it holds, and says where Eigen's source is", () => {
    const path = project.path('node_modules/convex-kernelized-sorting/dist/third-party-licences.txt');
    const notices = readFileSync(path, 'utf8');
    assert.match(notices, /https:\/\/gitlab\.com\/libeigen\/eigen\/-\/tree\/\d+\.\d+\.\d+\s+Mozilla Public License/);
    for (const work of ['Emscripten', 'musl', 'LLVM', "Mozilla's pdf.js", 'Adobe', 'unpdf']) {
      assert.match(notices, new RegExp(`^## ${work}.*\\n\\n[^#]*Copyright`, 'im'));
    }
    assert.match(notices, /LGPL.*libvips.*libheif/s);
  });

  it('publint finds nothing', () => project.runTool('publint', 'run', project.tarball, '--strict'));

  it('Are The Types Wrong finds nothing', () =>
    project.runTool('attw', project.tarball, '--profile', 'esm-only', '--no-definitely-typed'));
}
