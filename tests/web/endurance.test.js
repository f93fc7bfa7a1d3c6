// Long lives, mixed traffic and sudden deaths. Memory is measured in a child process, which has nothing else to do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Worker } from 'node:worker_threads';
import { assign, layout, match } from 'convex-kernelized-sorting';
import fc from 'fast-check';
import { ALL_METHODS, buildCall, callRecipes, check } from './support/arbitraries.js';
import { partnersOf } from './support/checks.js';
import { runInChild } from './support/child.js';
import { plantedSets } from './support/sets.js';

const MEGABYTE = 2 ** 20;
const COLLECTING = { flags: ['--expose-gc'] };

test('1,000 calls leave memory flat', async () => {
  // Six calls in eight move 100 kB or more, so a leak of their input would add at least 50 MB.
  const script = `
    import { assign } from 'convex-kernelized-sorting';
    const wide = { rows: 4, cols: 3200, data: Float64Array.from({ length: 12800 }, (_, i) => Math.sin(i * i)) };
    const set = { vectors: wide, similarity: 'linear' };
    const documents = plantedSets('documents', 4);
    const images = plantedSets('images', 4);
    const calls = [
      () => match(set, set),
      () => match(set, set, { method: 'cks', onProgress() {} }),
      () => match(set, set, { method: 'ks' }),
      () => match(set, set, { forbidden: Array.from({ length: 4 }, (_, b) => [0, b]) }).catch(() => {}),
      () => match(documents.a, documents.b),
      () => match(images.a, images.b, { method: 'cks' }),
      () => layout(set),
      () => assign(wide),
    ];
    const leastMemoryOver = async (count) => {
      let least = Infinity;
      for (let call = 1; call <= count; call++) {
        await calls[call % calls.length]();
        if (call % 50 > 0) continue;
        gc();
        least = Math.min(least, process.memoryUsage.rss());
      }
      return least;
    };
    await leastMemoryOver(100);
    const early = await leastMemoryOver(100);
    await leastMemoryOver(600);
    console.log((await leastMemoryOver(200)) - early);`;
  const growth = Number((await runInChild(script, COLLECTING)).printed) / MEGABYTE;
  assert.ok(growth < 30, `memory grew by ${growth} MB`);
});

test('memory is given back after a very large job', async () => {
  const script = `
    import { setTimeout as wait } from 'node:timers/promises';
    import { assign } from 'convex-kernelized-sorting';
    await recovers(20);
    const before = process.memoryUsage.rss();
    const growth = () => (process.memoryUsage.rss() - before) / ${MEGABYTE};
    const solve = (rows, cols) => {
      const data = new Uint8Array(rows * cols).fill(1);
      for (let row = 0; row < rows; row++) data[row * cols + row] = 0;
      return assign({ rows, cols, data });
    };
    const { cost } = await solve(400, 100000);
    for (let tries = 0; tries < 100 && growth() > 100; tries++) {
      gc();
      await wait(100);
    }
    const peak = process.resourceUsage().maxRSS / 1024 - before / ${MEGABYTE};
    console.log(JSON.stringify({ cost, peak, kept: growth(), works: await recovers(20) }));`;
  const { cost, peak, kept, works } = JSON.parse((await runInChild(script, COLLECTING)).printed);
  assert.deepEqual([cost, works], [0, true]);
  assert.ok(peak > 300, `the job took only ${peak} MB`);
  assert.ok(kept <= 100, `${kept} of ${peak} MB were kept`);
});

/** For each way that a call can end early: the options that bring it about, with this reason. */
const ENDINGS = {
  abort(reason) {
    const controller = new AbortController();
    return { signal: controller.signal, onProgress: () => controller.abort(reason) };
  },
  throw: (reason) => ({
    onProgress() {
      throw reason;
    },
  }),
};

test('concurrent calls answer as they would alone, while others are aborted or throw from onProgress', () => {
  const calls = fc.record({
    recipe: fc.oneof(...ALL_METHODS.map(callRecipes)),
    ending: fc.constantFrom(undefined, undefined, ...Object.keys(ENDINGS)),
  });
  const property = fc.asyncProperty(fc.array(calls, { minLength: 4, maxLength: 6 }), async (batch) => {
    const run = (recipe, controls) => {
      const { a, b, options } = buildCall(recipe);
      return match(a, b, { ...options, ...controls });
    };
    const together = await Promise.allSettled(batch.map(({ recipe, ending }, k) => run(recipe, ENDINGS[ending]?.(k))));
    for (const [k, { recipe, ending }] of batch.entries()) {
      const expected = ending ? { status: 'rejected', reason: k } : { status: 'fulfilled', value: await run(recipe) };
      assert.deepEqual(together[k], expected);
    }
  });
  return check(property, 3);
});

test('a worker that dies rejects the call it was running, and no other', { timeout: 120_000 }, async (context) => {
  const posts = context.mock.method(Worker.prototype, 'postMessage');
  const killWorker = () => posts.mock.calls.at(-1).this.terminate();
  const quick = plantedSets('vectors', 12);
  const slow = [plantedSets('vectors', 300).a, plantedSets('images', 300).b];
  const endless = { method: 'cks', tolerance: 1e-30, maxIterations: 1e9 };

  const [before, killed, ...after] = await Promise.allSettled([
    match(quick.a, quick.b),
    match(...slow, { ...endless, onProgress: ({ fraction }) => fraction > 0 && killWorker() }),
    match(quick.a, quick.b),
    assign([[7]]),
    layout(quick.a),
  ]);
  assert.equal(killed.reason?.code, 'worker-failed');
  assert.deepEqual(partnersOf(before.value), quick.partners);
  assert.deepEqual(after[0], before);
  assert.deepEqual([after[1].value.cost, after[2].value.positions.length], [7, 12]);

  await killWorker();
  assert.deepEqual(await match(quick.a, quick.b), before.value, 'after the death of an idle worker');
});
