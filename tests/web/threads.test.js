import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { test } from 'node:test';
import { layout, match } from 'convex-kernelized-sorting';
import { runInChild } from './support/child.js';
import { noisySets, plantedSets } from './support/sets.js';

/** Enough items for a pass over a matrix to be cut into several tasks. */
const COUNT = 320;
const ENDLESS = "method: 'cks', tolerance: 1e-30, maxIterations: 1e9";

const matching =
  ({ a, b }, options) =>
  (threads) =>
    match(a, b, { ...options, threads }).then(({ report: { threads: ran, ...report }, ...result }) => {
      assert.equal(ran, threads);
      return { ...result, report };
    });

for (const [name, prepare] of Object.entries({
  'noisy vectors': () => matching(noisySets('vectors', COUNT)),
  documents: () => matching(plantedSets('documents', COUNT)),
  images: () => matching(plantedSets('images', COUNT)),
  'a large set': () => matching(plantedSets('vectors', 1100)),
  "method 'cks'": () => matching(noisySets('kernel', COUNT), { method: 'cks', maxIterations: 40 }),
  'a layout': () => (threads) => layout(plantedSets('vectors', COUNT).a, undefined, { threads }),
})) {
  test(`any number of threads gives the same bits for ${name}`, async () => {
    const run = prepare();
    const alone = await run(1);
    for (const threads of [3, 2]) assert.deepEqual(await run(threads), alone);
  });
}

for (const [name, calls, helpers] of [
  ['threads: 1 starts no helper', 'await recovers(200, { threads: 1 })', 0],
  ['a small job starts no helper', 'await recovers(50, { threads: 4 })', 0],
  ['helpers are kept between calls', 'await recovers(200, { threads: 2 }) && await recovers(200, { threads: 3 })', 2],
  ['there are at most eight threads', 'await recovers(200, { threads: 100 })', 7],
  ['the default is a thread for each processor', 'await recovers(200)', Math.min(availableParallelism(), 8) - 1],
]) {
  test(`${name}, and Node exits by itself`, async () => {
    assert.deepEqual(await runInChild(`console.log(${calls})`), { printed: 'true', helpers });
  });
}

for (const [name, fault, helpers] of [
  ['without shared memory', 'no-shared-memory', 0],
  ['when its helper fails to start', 'helper-fails', 1],
  ['when its helper cannot load the module', 'helper-cannot-load', 1],
]) {
  test(`a match is right, and reports one thread, ${name}`, async () => {
    const script = `
      const { a, b, partners } = plantedSets('vectors', ${COUNT});
      const result = await match(a, b, { threads: 2 });
      console.log(String(partnersOf(result)) === String(partners), result.report.threads);`;
    assert.deepEqual(await runInChild(script, { fault }), { printed: 'true 1', helpers });
  });
}

test('a small job reports one thread, and a large one at most eight', async () => {
  const ran = async ({ a, b }) => (await match(a, b, { threads: 100 })).report.threads;
  assert.deepEqual([await ran(plantedSets('vectors', 200)), await ran(plantedSets('vectors', 50))], [8, 1]);
});

test("a trap in a helper's task rejects the call, and the next call works", async () => {
  const script = `
    const { a, b } = noisySets('vectors', ${COUNT});
    const error = await match(a, b, { ${ENDLESS}, threads: 2 }).catch((error) => error);
    console.log(error.code, /out of bounds/.test(error.message), await recovers(20));`;
  assert.equal((await runInChild(script, { fault: 'helper-traps' })).printed, 'worker-failed true true');
});

// Node 20's baseline compiler zeroes a local of any function that holds a wait instruction.
test('a helper keeps its stack frame through a sleep', async () => {
  const script = `
    const { a, b } = noisySets('vectors', ${COUNT});
    for (let call = 0; call < 3; call++) await match(a, b, { threads: 2 });
    await recovers(20);`;
  const { printed } = await runInChild(script, { fault: 'watch-low-memory' });
  assert.equal(printed.split('\n').at(-1), 'intact');
});

test('an abort rejects, and ends the worker and its helpers', { skip: !existsSync('/proc/self/task') }, async () => {
  const script = `
    import { readdirSync } from 'node:fs';
    import { setTimeout as wait } from 'node:timers/promises';
    const countThreads = () => readdirSync('/proc/self/task').length;
    const { a, b } = noisySets('vectors', ${COUNT});
    const before = countThreads();
    const stop = new AbortController();
    const call = match(a, b, { ${ENDLESS}, threads: 3, signal: stop.signal });
    while (countThreads() < before + 3) await wait(20);
    await wait(300);
    stop.abort();
    const error = await call.catch((error) => error);
    while (countThreads() > before) await wait(20);
    console.log(error.name, await recovers(200, { threads: 1 }));`;
  assert.deepEqual(await runInChild(script), { printed: 'AbortError true', helpers: 2 });
});
