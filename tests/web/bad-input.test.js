import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { CKS, partnersOf, refusal } from './support/checks.js';
import { paint, plantedSets } from './support/sets.js';

const good = plantedSets('kernel', 8);
const pixel = paint(1, 1, () => [0, 0, 0, 255]);
const rows = (...lines) => lines;

async function assertNextCallWorks() {
  assert.deepEqual(partnersOf(await match(good.a, good.b, CKS)), good.partners);
}

/** For each code: the fault, the set, and how the message goes on after the argument's name. */
const BAD_SETS = {
  'invalid-input': [
    ['NaN in a vector', { vectors: rows([1, 2], [NaN, 4]) }, '.vectors[1][0] must be a finite number'],
    ['Infinity in a kernel', { kernel: rows([1, 0], [0, Infinity]) }, '.kernel[1][1] must be a finite number'],
    ['NaN in flat data', { distances: { rows: 2, cols: 2, data: Float32Array.of(0, NaN, 1, 0) } }, '.distances[0][1]'],
    ['a number written as text', { vectors: rows([1, '2']) }, ".vectors[0][1] must be a number, but it is '2'"],
    ['null for a number', { vectors: rows([1], [null]) }, '.vectors[1][0] must be a number'],
    ['ragged rows', { vectors: rows([1, 2], [3, 4], [5]) }, '.vectors[2] has length 1'],
    ['numbers in place of rows', { vectors: [1, 2] }, '.vectors[0] must be a row'],
    ['empty rows', { vectors: rows([], []) }, '.vectors has empty rows'],
    ['flat data of the wrong length', { vectors: { rows: 2, cols: 2, data: [1, 2, 3] } }, '.vectors.data must be'],
    ['a kernel that is not square', { kernel: rows([1, 0, 0], [0, 1, 0]) }, '.kernel is 2 × 3'],
    ['an asymmetric kernel', { kernel: rows([1, 0.9], [0.1, 1]) }, '.kernel[0][1] is 0.9'],
    ['a negative distance', { distances: rows([0, -1], [-1, 0]) }, '.distances[0][1] is -1'],
    ...['documents', 'images', 'vectors', 'distances', 'kernel'].map((kind) => [
      `empty ${kind}`,
      { [kind]: [] },
      `.${kind} is empty`,
    ]),
    ['bytes for a document', { documents: ['one', Buffer.from('two')] }, '.documents[1] must be a string'],
    ['a string for the documents', { documents: 'one' }, '.documents must be an array'],
    ['RGB pixels', { images: [pixel, { ...pixel, data: new Uint8Array(3) }] }, '.images[1].data has 3 bytes'],
    ['an image with no width', { images: [{ ...pixel, width: 0 }] }, '.images[0].width must be'],
    ['a bare array for the set', ['one', 'two'], ' must be an object with one of the keys'],
    ['a missing set', undefined, ' must be an object with one of the keys'],
    ['a set of no known kind', { texts: ['one'] }, ' is { texts }'],
    ['a set of two kinds', { documents: ['one'], vectors: [[1]] }, ' is { documents, vectors }'],
  ],
  'invalid-option': [
    ['a setting of another kind', { vectors: [[1]], terms: 'words' }, '.terms is not an option'],
    ['an unknown similarity', { vectors: [[1]], similarity: 'rbf' }, '.similarity must be'],
    ['a negative gamma', { vectors: [[1]], gamma: -1 }, '.gamma must be'],
    ['a gamma for the cosine', { vectors: [[1]], similarity: 'cosine', gamma: 1 }, '.gamma has no meaning'],
    ['one number for a size', { images: [pixel], size: 40 }, '.size must be [width, height]'],
  ],
  'too-large': [
    ['too many items', { documents: Array(1e6).fill('') }, '.documents has 1,000,000 items'],
    ['too large a size', { images: [pixel], size: [1e5, 1e5] }, '.images has 10,000,000,000 pixels'],
  ],
};

for (const [code, cases] of Object.entries(BAD_SETS)) {
  for (const [fault, set, message] of cases) {
    test(`refuses ${fault}, naming the side and the place`, async () => {
      await assert.rejects(match(set, good.b), refusal(code, `a${message}`));
      await assert.rejects(match(good.a, set), refusal(code, `b${message}`));
      await assertNextCallWorks();
    });
  }
}

for (const [name, value] of [
  ['method', 'magic'],
  ['tolerence', 0.1],
  ['tolerance', 0],
  ['tolerance', NaN],
  ['maxIterations', 1.5],
  ['minConfidence', 2],
  ['seed', 'one'],
  ['threads', 0],
  ['hints', true],
  ['hints', [[1]]],
  ['known', 'all'],
  ['forbidden', null],
  ['signal', new AbortController()],
  ['onProgress', 'log'],
]) {
  test(`refuses the option ${name}: ${value}`, async () => {
    const options = { ...CKS, [name]: value };
    await assert.rejects(match(good.a, good.b, options), refusal('invalid-option', `options.${name} `));
    await assertNextCallWorks();
  });
}

test("refuses a tolerance under 'auto', and says which method takes one", async () => {
  const expected = refusal('invalid-option', 'options.tolerance ', "use method 'cks'");
  await assert.rejects(match(good.a, good.b, { tolerance: 0.1 }), expected);
});

test("refuses one item more than a method's limit", async () => {
  for (const [method, limit] of Object.entries({ auto: 10_000, cks: 3_000 })) {
    const expected = refusal('too-large', `the limit is ${limit.toLocaleString('en')}`);
    await assert.rejects(match({ vectors: Array(limit + 1).fill([0]) }, good.b, { method }), expected);
  }
});

test('treats undefined as absent', async () => {
  const result = await match({ ...good.a, vectors: undefined }, good.b, { method: undefined, unheardOf: undefined });
  assert.deepEqual(result, await match(good.a, good.b));
});

test('accepts a kernel that is asymmetric only by rounding', async () => {
  const kernel = good.a.kernel.map((row, i) => row.map((entry, j) => (i < j ? entry + 1e-6 : entry)));
  assert.deepEqual(partnersOf(await match({ kernel }, good.b, CKS)), good.partners);
});

test('finds one bad entry wherever it lies in a matrix of several tiles', async () => {
  const size = 150;
  for (const [row, col] of [
    [0, 149],
    [63, 64],
    [149, 128],
    [140, 3],
  ]) {
    for (const value of [0.5, Number.NaN, Infinity]) {
      const data = new Float32Array(size * size).fill(1);
      data[row * size + col] = value;
      const call = match({ kernel: { rows: size, cols: size, data } }, good.b);
      await assert.rejects(call, refusal('invalid-input', `a.kernel[${row}][${col}]`));
    }
  }
});
