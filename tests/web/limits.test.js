import assert from 'node:assert/strict';
import { test } from 'node:test';
import { assign, layout, match } from 'convex-kernelized-sorting';
import { refusal } from './support/checks.js';
import { runInChild } from './support/child.js';

const ITEM_LIMITS = {
  auto: 250_000,
  cks: 3_000,
  ks: 2_000,
  'ks-p': 1_000,
  lsom: 1_000,
  manifold: 1_000,
  cca: 2_000,
  length: 2_000,
};

/** A list whose items cannot be read: a refusal must come from its length alone, before any copy. */
const unreadable = (length) =>
  new Proxy([], {
    get(target, key) {
      if (typeof key === 'string' && /^\d+$/.test(key)) assert.fail('an item was read');
      return key === 'length' ? length : target[key];
    },
  });

const tooLarge = (path, limit) => refusal('too-large', path, `the limit is ${limit.toLocaleString('en')}`);
const NO_WORK = { onProgress: assert.fail };

for (const [method, limit] of Object.entries(ITEM_LIMITS)) {
  test(`'${method}' refuses either side past ${limit} items without reading it`, async () => {
    const [small, large] = [{ documents: ['one', 'two'] }, { documents: unreadable(limit + 1) }];
    await assert.rejects(match(large, small, { method, ...NO_WORK }), tooLarge('a.documents', limit));
    await assert.rejects(match(small, large, { method, ...NO_WORK }), tooLarge('b.documents', limit));
  });
}

test('match refuses an oversized b before it copies a', async () => {
  const a = { vectors: { rows: 2, cols: 2, data: unreadable(4) } };
  await assert.rejects(match(a, { documents: unreadable(10_001) }, NO_WORK), tooLarge('b.documents', 10_000));
});

for (const [kind, limit] of Object.entries({ vectors: 250_000, images: 10_000, kernel: 10_000, distances: 10_000 })) {
  test(`'auto' refuses two sets of ${kind} past ${limit} items without reading them`, async () => {
    const set = { [kind]: unreadable(limit + 1) };
    await assert.rejects(match(set, set, NO_WORK), tooLarge(`a.${kind}`, limit));
  });
}

test('a dense soft match past the limit of entries is refused before the sets are copied', async () => {
  const set = { vectors: { rows: 10_001, cols: 1, data: unreadable(10_001) } };
  await assert.rejects(match(set, set, { soft: true, ...NO_WORK }), tooLarge('options.soft', 100_000_000));
});

test('documents are refused past 100 million characters', async () => {
  const set = { documents: Array(101).fill('a'.repeat(1_000_000)) };
  await assert.rejects(match(set, set, NO_WORK), tooLarge('a.documents', 100_000_000));
});

test('layout refuses a set past its limit without reading it', async () => {
  const vectors = { rows: 3_001, cols: 2, data: unreadable(6_002) };
  await assert.rejects(layout({ vectors }, undefined, NO_WORK), tooLarge('set.vectors', 3_000));
});

test('assign refuses a matrix past its limit without reading it', async () => {
  const costs = { rows: 10_001, cols: 10_000, data: unreadable(100_010_000) };
  await assert.rejects(assign(costs), tooLarge('costs', 100_000_000));
});

for (const threads of [1, 2]) {
  test(`running out of memory on ${threads} thread(s) is a CksError, and the next call works`, async () => {
    const script = `
      const set = { vectors: Array.from({ length: 5000 }, (_, i) => [Math.sin(i), Math.cos(3 * i)]) };
      const error = await match(set, set, { threads: ${threads} }).catch((error) => error);
      console.log(error.name, error.code, await recovers(200, { threads: ${threads} }));`;
    // 64 MB, where one kernel takes 100.
    const { printed } = await runInChild(script, { flags: ['--wasm-max-mem-pages=1024'] });
    assert.equal(printed, 'CksError out-of-memory true');
  });
}
