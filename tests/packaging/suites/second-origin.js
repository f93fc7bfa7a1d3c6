import assert from 'node:assert/strict';
import { host } from '../support/host.js';
import { PARTNERS } from '../support/inputs.js';

export function testSecondOrigin(project, visitor) {
  /** What a page with no bundler shows, when another origin serves the package as a CDN would. */
  async function readWithCdn(test, files) {
    const headers = { 'access-control-allow-origin': '*' };
    const cdn = await host(test, project.path('node_modules/convex-kernelized-sorting'), { headers, files });
    const imports = { 'convex-kernelized-sorting': `${cdn.origin}/dist/browser.js` };
    const page = `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module" src="/src/match.js"></script>`;
    const { origin } = await host(test, project.folder, { files: { '/plain.html': page } });
    return visitor.read(`${origin}/plain.html`);
  }

  visitor.it('a plain module script imports it from a second origin', async (test) => {
    assert.equal(await readWithCdn(test), PARTNERS);
  });

  visitor.it('a host that lacks the solver gets an error that says what to serve', async (test) => {
    const shown = await readWithCdn(test, { '/dist/embedded.js': null });
    assert.match(shown, /^CksError load-failed: .*embedded\.js.*Check the connection, and that .* deployed/);
  });
}
