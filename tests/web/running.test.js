// Progress, abort, the queue and the worker's life.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { test } from 'node:test';
import { promisify } from 'node:util';
import { assign, match } from 'convex-kernelized-sorting';
import { pairs } from 'd3-array';
import { CKS, partnersOf } from './support/checks.js';
import { noisySets, plantedSets } from './support/sets.js';

/** Turns a hang into a failure. It measures nothing. */
const PATIENCE = { timeout: 120_000 };

const quick = plantedSets('vectors', 12);
const slow = noisySets('vectors', 400);
const UNREACHABLE = { ...CKS, tolerance: 1e-30, maxIterations: 1e9 };

const assertQuickMatch = async (options) =>
  assert.deepEqual(partnersOf(await match(quick.a, quick.b, { ...CKS, ...options })), quick.partners);

/** Starts a call that only an abort will end, and resolves once the core is at work on it. */
function startEndlessMatch() {
  const controller = new AbortController();
  return new Promise((resolve, reject) => {
    const onProgress = ({ fraction }) => fraction > 0 && resolve({ call, controller });
    const call = match(slow.a, slow.b, { ...UNREACHABLE, signal: controller.signal, onProgress });
    call.then(() => reject(new Error('the call ended without progress')), reject);
  });
}

test('progress rises from 0 to 1 through named stages', async () => {
  const { a, b } = noisySets('vectors', 60);
  const reports = [];
  await match(a, b, { onProgress: (progress) => reports.push(progress) });
  const fractions = reports.map(({ fraction }) => fraction);
  assert.deepEqual([fractions[0], fractions.at(-1)], [0, 1]);
  assert.ok(new Set(fractions).size > 4, `the only fractions were ${fractions}`);
  for (const [earlier, later] of pairs(fractions)) assert.ok(later >= earlier, `${earlier} fell to ${later}`);
  for (const { stage } of reports) assert.match(stage, /\w/);
});

test('the calling thread runs timers while the core works', PATIENCE, async () => {
  const { call, controller } = await startEndlessMatch();
  setTimeout(() => controller.abort('from a timer'), 20);
  await assert.rejects(call, (reason) => reason === 'from a timer');
});

test('an abort rejects with its reason, and the calls queued behind it run', PATIENCE, async () => {
  const { call, controller } = await startEndlessMatch();
  const queued = assertQuickMatch();
  controller.abort();
  await assert.rejects(call, (reason) => reason === controller.signal.reason);
  await queued;
});

test('aborting a queued call leaves the running one alone', PATIENCE, async () => {
  const { call, controller } = await startEndlessMatch();
  const second = new AbortController();
  const queued = assign([[1]], { signal: second.signal });
  second.abort('second');
  await assert.rejects(queued, (reason) => reason === 'second');
  controller.abort('first');
  await assert.rejects(call, (reason) => reason === 'first');
});

test('a signal that is already aborted rejects before any work', async () => {
  const options = { signal: AbortSignal.abort(), onProgress: assert.fail };
  await assert.rejects(match(quick.a, quick.b, options), { name: 'AbortError' });
});

test('no progress arrives after an abort', PATIENCE, async () => {
  const controller = new AbortController();
  let reports = 0;
  const onProgress = () => {
    reports++;
    controller.abort();
  };
  await assert.rejects(match(quick.a, quick.b, { signal: controller.signal, onProgress }), { name: 'AbortError' });
  await assertQuickMatch();
  assert.equal(reports, 1);
});

test('an error thrown by onProgress stops the call', PATIENCE, async () => {
  const onProgress = () => assert.fail('thrown by the caller');
  await assert.rejects(match(slow.a, slow.b, { ...UNREACHABLE, onProgress }), /thrown by the caller/);
  await assertQuickMatch();
});

test('calls made together each get their own answer, and let go of their signal', async () => {
  const { signal } = new AbortController();
  const puzzles = [9, 14, 11, 20].map((count) => plantedSets('kernel', count));
  const results = await Promise.all(puzzles.map(({ a, b }) => match(a, b, { ...CKS, signal })));
  assert.deepEqual(
    results.map(partnersOf),
    puzzles.map(({ partners }) => partners),
  );
  assert.deepEqual(getEventListeners(signal, 'abort'), []);
});

for (const [ending, call, output] of [
  ['an answer', 'match(set, set).then((result) => result.pairs.length)', '3'],
  ['a refusal', 'assign([[NaN]]).catch((error) => error.code)', 'invalid-input'],
  [
    'an abort',
    'match(set, set, { signal: stop.signal, onProgress: () => stop.abort() }).catch((e) => e.name)',
    'AbortError',
  ],
  ['a call on an idle worker', 'assign([[1]]).then(() => wait(20)).then(() => assign([[2]])).then((r) => r.cost)', '2'],
]) {
  test(`Node waits for ${ending}, then exits by itself`, async () => {
    const script = `
      import { setTimeout as wait } from 'node:timers/promises';
      import { assign, match } from 'convex-kernelized-sorting';
      const set = { vectors: [[0], [1], [3]] };
      const stop = new AbortController();
      ${call}.then((value) => process.stdout.write(String(value)));`;
    const settings = { ...PATIENCE, cwd: new URL('.', import.meta.url) };
    const printed = await promisify(execFile)(process.execPath, ['--input-type=module', '--eval', script], settings);
    assert.deepEqual({ ...printed }, { stdout: output, stderr: '' });
  });
}
