// What ddd1fce promised of the library. Additions pass; a removal or a change of meaning fails.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { assign, CksError, candidates, layout, match } from 'convex-kernelized-sorting';
import { formatPairs, parsePairs, readSet } from 'convex-kernelized-sorting/files';
import { sum } from 'd3-array';
import { assertClose, refusal, rowsOf, warningCodes } from '../web/support/checks.js';
import { runInChild } from '../web/support/child.js';
import { centre, KINDS, randomPoints } from '../web/support/sets.js';
import { assertHasShape, readFixture } from './fixtures.js';
import { NOISY, PINNED_RUNS } from './inputs.js';

const [a, b] = NOISY.vectors;
const RUN_OPTIONS = { seed: 1, threads: 1, signal: new AbortController().signal, onProgress() {} };

test('both entries export their released names', () => {
  const exported = { assign, candidates, CksError, layout, match, formatPairs, parsePairs, readSet };
  for (const [name, value] of Object.entries(exported)) assert.equal(typeof value, 'function', name);
});

test('code written against the released types compiles', () => {
  const [tsc, project] = ['../../node_modules/typescript/bin/tsc', 'tsconfig.json'].map((path) =>
    fileURLToPath(new URL(path, import.meta.url)),
  );
  const { stdout, status } = spawnSync(process.execPath, [tsc, '-p', project], { encoding: 'utf8' });
  assert.deepEqual({ stdout, status }, { stdout: '', status: 0 });
});

for (const { method, input, name } of PINNED_RUNS) {
  test(`${name} gives the released pairs`, async () => {
    const { pairs } = await match(...NOISY[input], { method });
    assert.deepEqual(
      pairs.map((pair) => [pair.a, pair.b]),
      JSON.parse(readFixture('method-pairs.json'))[name],
    );
  });
}

for (const method of ['auto', 'cks', 'ks', 'ks-p', 'lsom', 'manifold', 'cca', 'length']) {
  test(`'${method}' takes the released options, and gives the released fields`, async () => {
    const [{ documents }, larger] = NOISY.documents;
    const options = { ...RUN_OPTIONS, method, hints: false, minConfidence: 0, maxIterations: 50 };
    const result = await match({ documents: documents.slice(2) }, larger, options);
    assertHasShape(result, {
      pairs: [{ a: 0, b: 0, confidence: 0 }],
      unmatchedA: [],
      unmatchedB: [0],
      soft: { rows: 0, cols: 0, data: new Float32Array() },
      reliable: true,
      report: { method: '', converged: true, iterations: 0, hsic: 0, hintsUsed: true, warnings: [] },
    });
    if (method === 'cks') assertHasShape(result.report, { objective: 0, gap: 0 });
    assert.deepEqual([result.report.method, result.soft.rows, result.soft.cols], [method, 28, 30]);
    for (const row of rowsOf(result.soft)) assertClose(sum(row), 1, 1e-3);
    assert.deepEqual(structuredClone(result), result);
  });
}

test("'auto' and 'cks' keep known pairs and avoid forbidden ones", async () => {
  const hints = a.vectors.map((_, i) => b.vectors.map((_, j) => Number(i === j)));
  for (const options of [{ hints: true }, { hints }, { method: 'cks', tolerance: 0.05 }]) {
    const known = [
      [0, 1],
      [1, null],
      [null, 0],
    ];
    const result = await match(a, b, { ...options, known, forbidden: [[2, 31]] });
    assert.deepEqual(
      [result.pairs[0], result.unmatchedA, result.unmatchedB],
      [{ a: 0, b: 1, confidence: 1 }, [1], [0]],
    );
    assert.notEqual(result.pairs[1].b, 31);
  }
});

test('each kind of set takes its released settings', async () => {
  const similarities = [
    ...['auto', 'linear', 'cosine', 'gaussian'].map((similarity) => ({ similarity })),
    { gamma: 1 },
  ];
  for (const [kind, settings] of Object.entries({
    documents: [...similarities, { terms: 'auto' }, { terms: 'words' }],
    images: [...similarities, { size: [4, 4] }],
    vectors: similarities,
    distances: [{ gamma: 0.1 }],
    kernel: [{}],
  })) {
    const set = KINDS[kind].toSet(KINDS[kind].items(8));
    for (const setting of settings) assert.equal((await match({ ...set, ...setting }, a)).pairs.length, 8);
  }
});

test('layout takes its released targets and options', async () => {
  const points = randomPoints(40, 1, 2);
  for (const [method, target] of Object.entries({ auto: undefined, cks: { rows: 5, cols: 8 }, ks: { points } })) {
    const { positions } = await layout(a, target, { ...RUN_OPTIONS, method });
    assert.equal(new Set(positions.map(([x, y]) => `${x} ${y}`)).size, 40);
  }
});

test('assign takes its released options', async () => {
  const costs = { rows: 2, cols: 2, data: [4, 1, 2, 0] };
  const { columns, cost } = await assign(costs, { maximize: true, signal: RUN_OPTIONS.signal });
  assert.deepEqual([columns, cost], [Int32Array.of(0, 1), 4]);
});

test('candidates gives the released answers for a stored result, which has no plan', () => {
  const { result, asked } = JSON.parse(readFixture('result.json'));
  for (const data of [result.soft.data, Float32Array.from(result.soft.data)]) {
    const stored = { ...result, soft: { ...result.soft, data } };
    for (const { item, answer } of asked) {
      assert.deepEqual(candidates(stored, item), answer);
      assert.deepEqual(candidates(stored, item, { count: 2 }), answer.slice(0, 2));
    }
  }
});

for (const [code, call] of Object.entries({
  'invalid-input': () => match({ vectors: [[Number.NaN]] }, b),
  'invalid-option': () => match(a, b, { method: 'ks', known: [] }),
  infeasible: () => match(a, b, { forbidden: b.vectors.map((_, j) => [0, j]) }),
  'too-large': () => match({ vectors: { rows: 1e9, cols: 1e3, data: [] } }, b),
  'not-found': () => readSet('no/such/folder'),
})) {
  test(`the error code ${code} keeps its cause`, () => assert.rejects(call(), refusal(code)));
}

const RECOVER = 'console.log(await recovers(200, { threads: 1 }).catch((error) => error.code))';

for (const [code, script, options] of [
  ['load-failed', `WebAssembly.compile = () => Promise.reject(new Error('staged')); ${RECOVER}`],
  [
    'worker-failed',
    `const { a, b } = noisySets('vectors', 320);
    const endless = { method: 'cks', tolerance: 1e-30, maxIterations: 1e9, threads: 2 };
    console.log(await match(a, b, endless).catch((error) => error.code))`,
    { fault: 'helper-traps' },
  ],
  [
    'out-of-memory',
    `const set = { vectors: Array.from({ length: 3000 }, (_, i) => [Math.sin(i), Math.cos(3 * i)]) };
    console.log(await match(set, set, { method: 'cks', threads: 1 }).catch((error) => error.code))`,
    { flags: ['--wasm-max-mem-pages=1024'] },
  ],
]) {
  test(`the error code ${code} keeps its cause`, async () => {
    assert.equal((await runInChild(script, options)).printed, code);
  });
}

const centred = NOISY.kernels.map(({ kernel }) => ({ kernel: centre(kernel) }));

for (const [code, call] of Object.entries({
  unreliable: () => match({ vectors: randomPoints(60, 1, 20) }, { vectors: randomPoints(60, 2, 20) }),
  'centred-kernel': () => match(...centred, { method: 'cks' }),
  'not-converged': () => match(a, b, { method: 'cks', tolerance: 1e-9, maxIterations: 1 }),
})) {
  test(`the warning ${code} keeps its cause`, async () => {
    const result = await call();
    assert.ok(warningCodes(result).includes(code), `the warnings are ${warningCodes(result)}`);
    assertHasShape(result.report.warnings, [{ code: '', message: '' }]);
  });
}
