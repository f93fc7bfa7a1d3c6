import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const SCRIPTS = ['/browser.js', '/embedded.js'];
const ISOLATION = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** Serves the built package beside a blank page, which is cross-origin isolated at /isolated and not elsewhere. */
export async function servePackage() {
  const server = createServer(async ({ url }, response) => {
    if (SCRIPTS.includes(url)) {
      const script = await readFile(new URL(`../../dist${url}`, import.meta.url));
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(script);
    } else {
      response
        .writeHead(200, { 'content-type': 'text/html', ...(url === '/isolated' && ISOLATION) })
        .end('<!doctype html>');
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
