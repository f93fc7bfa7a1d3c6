import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { basename, dirname } from 'node:path';

/** Serves a repository on loopback, since not every package manager takes a git URL of a folder. */
export async function serveRepository(folder) {
  const server = createServer({ pauseOnConnect: true }, (socket) => {
    const flags = ['--inetd', '--export-all', '--log-destination=none', `--base-path=${dirname(folder)}`];
    spawn('git', ['daemon', ...flags], { stdio: [socket, socket, 'inherit'] }).on('exit', () => socket.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `git://127.0.0.1:${server.address().port}/${basename(folder)}`, close: () => server.close() };
}
