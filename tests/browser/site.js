import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SUB_PATH = '/some/sub-path/';
const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** For the demo's development dependencies, which are there once `serveDemo` has run. */
export const requireFromDemo = createRequire(join(ROOT, 'demo/package.json'));

const runNode = (...args) => promisify(execFile)(process.execPath, args, { cwd: ROOT });

/** Builds the demo and serves it as the plainest static host would: under a sub-path, with no special headers. */
export async function serveDemo() {
  const folder = await mkdtemp(join(tmpdir(), 'cks-demo-'));
  await runNode('scripts/install-missing.mjs', 'demo');
  await runNode('demo/node_modules/vite/bin/vite.js', 'build', 'demo', '--outDir', folder);

  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = join(folder, pathname.slice(SUB_PATH.length) || 'index.html');
    const body = pathname.startsWith(SUB_PATH) && (await readFile(file).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': CONTENT_TYPES[extname(file)] ?? 'application/octet-stream' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    close() {
      server.close();
      return rm(folder, { recursive: true });
    },
  };
}
