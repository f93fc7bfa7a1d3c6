import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { it } from 'node:test';
import { gzipSync } from 'node:zlib';
import { sum } from 'd3-array';
import { host } from '../support/host.js';
import { PARTNERS, TEXTS } from '../support/inputs.js';

const ANSWERS = { match: PARTNERS, worker: PARTNERS, files: TEXTS };
const MOST_GZIPPED_BYTES = 450_000;

/** The policy that docs/bundlers.md gives. */
const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:";

export function testBundlers(project, visitor) {
  async function checkPages(origin, names = Object.keys(ANSWERS)) {
    for (const name of names) assert.equal(await visitor.read(`${origin}/${name}.html`), ANSWERS[name], name);
  }

  /** For bundlers that write scripts and no pages. */
  async function checkScripts(test, folder, names) {
    const files = Object.fromEntries(
      names.map((name) => [`/${name}.html`, `<!doctype html><script type="module" src="/${name}.js"></script>`]),
    );
    await checkPages((await host(test, project.path(folder), { files })).origin, names);
  }

  const runModule = (script) => project.run('node', '--input-type=module', '--eval', script);

  let viteBuild;
  async function hostViteBuild(test, headers) {
    viteBuild ??= runModule(`import { build } from 'vite';
      await build({ build: { outDir: 'out/vite', rolldownOptions: { input: ['match.html', 'worker.html', 'files.html'] } } });`);
    await viteBuild;
    return host(test, project.path('out/vite'), { headers });
  }

  visitor.it('Vite in development', async (test) => {
    await checkPages(await project.serve(test, 'vite', '--host', '127.0.0.1'));
  });

  visitor.it('Vite, built', async (test) => {
    await checkPages((await hostViteBuild(test)).origin);
  });

  visitor.it('a page that calls match downloads at most 450 KB gzipped', async (test) => {
    const { origin, sent } = await hostViteBuild(test);
    await checkPages(origin, ['match']);
    const bytes = sum(sent, (body) => gzipSync(body).length);
    test.diagnostic(`${bytes} bytes gzipped`);
    assert.ok(bytes <= MOST_GZIPPED_BYTES, `${bytes} bytes`);
  });

  visitor.it('a Content-Security-Policy needs no unsafe-eval', async (test) => {
    await checkPages((await hostViteBuild(test, { 'content-security-policy': POLICY })).origin);
  });

  for (const source of ["'wasm-unsafe-eval'", 'blob:']) {
    visitor.it(`a policy without ${source} gets an error that asks for it`, async (test) => {
      const { origin } = await hostViteBuild(test, { 'content-security-policy': POLICY.replace(source, '') });
      const shown = await visitor.read(`${origin}/match.html`);
      assert.match(shown, new RegExp(`^CksError load-failed: .*must allow.*${source}`));
    });
  }

  visitor.it('webpack 5', async (test) => {
    // Minifying the PDF reader would take longer than all the rest.
    await runModule(`import { promisify } from 'node:util';
      import webpack from 'webpack';
      const stats = await promisify(webpack)({
        mode: 'production',
        entry: { match: './src/match.js', worker: './src/worker.js', files: './src/files.js' },
        output: { path: process.cwd() + '/out/webpack' },
        optimization: { minimize: false },
        performance: false,
      });
      if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString('errors-warnings'));`);
    await checkScripts(test, 'out/webpack', Object.keys(ANSWERS));
  });

  visitor.it('esbuild', async (test) => {
    await project.runTool('esbuild', 'src/match.js', 'src/files.js', '--bundle', '--minify', '--outdir=out/esbuild');
    await checkScripts(test, 'out/esbuild', ['match', 'files']);
  });

  it('esbuild, for Node', async () => {
    await writeFile(
      project.path('print.js'),
      "(await import('./src/find-partners.js')).findPartners().then(console.log);",
    );
    await project.runTool('esbuild', 'print.js', '--bundle', '--platform=node', '--format=esm', '--outdir=out/node');
    assert.equal(await project.run('node', 'out/node/print.js'), PARTNERS);
  });

  visitor.it('Next.js, on the server and in the browser', async (test) => {
    await project.runTool('next', 'build', 'next');
    const origin = await project.serve(test, 'next', 'start', 'next', '--hostname', '127.0.0.1', '--port', '0');
    const rendered = await (await fetch(origin)).text();
    assert.ok(rendered.includes(`<p>${PARTNERS}</p><p>Rendered first on the server</p>`), rendered);
    assert.equal(await visitor.read(origin), `${PARTNERS} ${TEXTS}`);
  });
}
