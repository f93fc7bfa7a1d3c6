import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Turns a hang into a failure. It measures nothing. */
const PATIENCE_MS = 120_000;

/** Runs a script in a Node that must exit by itself. Returns what it printed, and how many helpers were started. */
export async function runInChild(script, { fault = '', flags = [] } = {}) {
  const source = `
    import { layout, match } from 'convex-kernelized-sorting';
    import { partnersOf } from './checks.js';
    import { noisySets, plantedSets } from './sets.js';
    const recovers = async (count, options) => {
      const { a, b, partners } = plantedSets('vectors', count);
      return String(partnersOf(await match(a, b, options))) === String(partners);
    };
    ${script}`;
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [...flags, '--input-type=module', '-e', source],
    {
      cwd: new URL('.', import.meta.url),
      env: { ...process.env, FAULT: fault, NODE_OPTIONS: '--require ./thread-probe.cjs' },
      timeout: PATIENCE_MS,
    },
  );
  assert.equal(stderr, '');
  const lines = stdout.trim().split('\n');
  const printed = lines.filter((line) => line !== 'helper');
  return { printed: printed.join('\n'), helpers: lines.length - printed.length };
}
