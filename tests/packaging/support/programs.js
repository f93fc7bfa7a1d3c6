import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { promisify, stripVTControlCharacters } from 'node:util';

/** As in a user's shell: without what `npm run` and the test runner tell their children about this checkout. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cache)$)|NODE_TEST_)/.test(name)),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
};

/** Turns a hang into a failure. It measures nothing. */
export const PATIENCE = { timeout: 400_000 };

/** Resolves to the standard output. */
export async function run(cwd, command, args, variables = {}) {
  const options = { ...PATIENCE, cwd, env: { ...ENVIRONMENT, ...variables } };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout.trim();
}

/** Runs a server until the test ends. Resolves to the origin that it announces. */
export async function startServer(test, cwd, command, args) {
  const server = spawn(command, args, { cwd, env: ENVIRONMENT, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(server, 'exit');
  test.after(() => server.kill() && exited);
  for await (const line of createInterface(server.stdout)) {
    const origin = stripVTControlCharacters(line).match(/http:\/\/127\.0\.0\.1:\d+/);
    if (origin) return origin[0];
  }
  throw new Error(`${command} ended before it served anything.`);
}
