import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const COMMAND = fileURLToPath(new URL('../../dist/cks.js', import.meta.url));

export const AS_IF_ON_A_TERMINAL = ['--import', 'data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true'];

export const run = (cwd, args, nodeFlags = []) =>
  spawnSync(process.execPath, [...nodeFlags, COMMAND, ...args], { cwd, encoding: 'utf8', env: { TERM: 'xterm' } });

/** A few items may be too few for a reliable result, which is no failure. */
export function assertRan({ status, stderr }) {
  assert.ok(status === 0 || status === 2, stderr);
}
