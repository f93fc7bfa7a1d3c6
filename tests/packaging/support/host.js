import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { ARCHIVE } from './inputs.js';

const CONTENT_TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** Serves a folder until the test ends. `files` adds to it by path, and `sent` collects every body. */
export async function host(test, folder, { headers = {}, files = {} } = {}) {
  const extra = { '/documents.zip': ARCHIVE, ...files };
  const sent = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://localhost');
    const body = pathname in extra ? extra[pathname] : await readFile(join(folder, pathname)).catch(() => null);
    if (!body) return response.writeHead(404, headers).end();
    sent.push(body);
    const type = CONTENT_TYPES[extname(pathname)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, sent };
}
