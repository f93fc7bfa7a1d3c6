import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readdir, readFile, rm, symlink } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const SUB_PATH = '/some/sub-path/';
/** An address of the site that holds no page, and answers even while the host is down. Nothing is saved from there. */
export const BLANK = 'blank.txt';
const CONTENT_TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};

/** For the demo's development dependencies, which are there once `serveDemo` has run. */
export const requireFromDemo = createRequire(join(ROOT, 'demo/package.json'));

const run = promisify(execFile);

const MADE_LATER = new Set(['.git', 'node_modules', 'build']);
const isInClone = (path) => path === ROOT || !(MADE_LATER.has(basename(path)) || path === join(ROOT, 'demo/dist'));

/**
 * Follows the docs' hosting command in a copy of the repository as a clone would be.
 * To spare a download, the copy borrows the installed dependencies.
 */
async function buildAsDocumented(copy) {
  await run(process.execPath, ['scripts/install-missing.mjs', 'demo'], { cwd: ROOT });
  await cp(ROOT, copy, { recursive: true, filter: isInClone });
  await symlink(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  await mkdir(join(copy, 'demo/node_modules'));
  for (const name of await readdir(join(ROOT, 'demo/node_modules'))) {
    const target = name === 'convex-kernelized-sorting' ? copy : join(ROOT, 'demo/node_modules', name);
    await symlink(target, join(copy, 'demo/node_modules', name), 'junction');
  }
  const [, command] = /## Hosting.*?`(npm [^`]+)`/s.exec(await readFile(join(ROOT, 'docs/demo.md'), 'utf8'));
  await run(command, { cwd: copy, shell: true });
  return join(copy, 'demo/dist');
}

/** Builds the demo and serves it as the plainest static host would: under a sub-path, with no special headers. */
export async function serveDemo() {
  const copy = await mkdtemp(join(tmpdir(), 'cks-demo-'));
  const folder = await buildAsDocumented(copy);
  const site = await serveFolder(folder);
  return {
    url: site.url,
    /** The same files from another address, which a test may shut down. */
    mirror: () => serveFolder(folder),
    close() {
      site.close();
      return rm(copy, { recursive: true });
    },
  };
}

async function serveFolder(folder) {
  const site = {
    /** While false, every connection is dropped. */
    isUp: true,
    /** From a file's name to a change of its text, as a new release would make. */
    edits: {},
    /** From each file's address within the site to its SHA-256, in Base64. */
    async digests() {
      const digests = {};
      for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
        if (!entry.isFile()) continue;
        const path = join(entry.parentPath, entry.name);
        const name = relative(folder, path).replaceAll(sep, '/');
        digests[name] = createHash('sha256')
          .update(await readFile(path))
          .digest('base64');
      }
      return digests;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  const server = createServer(async (request, response) => {
    if (request.url.endsWith(`/${BLANK}`)) return response.writeHead(200, { 'content-type': 'text/plain' }).end(' ');
    if (!site.isUp) return request.destroy();
    const { pathname } = new URL(request.url, 'http://localhost');
    const name = pathname.slice(SUB_PATH.length) || 'index.html';
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': CONTENT_TYPES[extname(name)] ?? 'application/octet-stream' });
    response.end(site.edits[name]?.(String(body)) ?? body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}` });
}
