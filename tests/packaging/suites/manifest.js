import { it } from 'node:test';

/** Each tool exits with an error, and so fails its test, when it finds a fault. */
export function testManifest(project) {
  const compile = (...flags) =>
    project.runTool('tsc', '--noEmit', '--strict', '--target', 'es2022', ...flags, 'types/use.ts');

  it('types resolve under nodenext, with no DOM', () =>
    compile('--module', 'nodenext', '--lib', 'es2022', '--types', 'node'));

  it("types resolve under bundler, with none of Node's", () =>
    compile('--module', 'esnext', '--moduleResolution', 'bundler', '--lib', 'es2022,dom', '--typeRoots', 'none'));

  it('publint finds nothing', () => project.runTool('publint', 'run', project.tarball, '--strict'));

  it('Are The Types Wrong finds nothing', () =>
    project.runTool('attw', project.tarball, '--profile', 'esm-only', '--no-definitely-typed'));
}
