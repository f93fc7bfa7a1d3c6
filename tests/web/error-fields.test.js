import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CksError, layout, match } from 'convex-kernelized-sorting';
import { readSet } from 'convex-kernelized-sorting/files';

const good = { vectors: [[0], [1], [3]] };
const caught = (call) => call.then(assert.fail, (error) => error);

test('a refusal says which argument and item are at fault, from either thread', async () => {
  for (const [call, argument, item] of [
    [() => match(good, { vectors: [[0], [1], [Number.NaN]] }), 'b', 2],
    [() => match({ documents: [7, 'x'] }, good), 'a', 0],
    [() => match({ records: [{ x: 1 }, { 'y z': {} }] }, good), 'a', 1],
    [() => match({ graph: { nodes: 2, edges: [[0, 5]] } }, good), 'a', undefined],
    [() => match(good, { documents: [] }), 'b', undefined],
    [() => match(good, good, { minConfidence: 2 }), 'options.minConfidence', undefined],
    [
      () =>
        match(good, good, {
          known: [
            [0, 0],
            [0, 1],
          ],
        }),
      'options.known',
      1,
    ],
    [() => layout(good, { rows: 1, cols: 2 }), 'target', undefined],
    [() => readSet([new File([], 'a.txt')]), 'source', undefined],
  ]) {
    const error = await caught(call());
    assert.deepEqual([error.argument, error.item], [argument, item], error.message);
    assert.equal(error.parts.map((part) => part.text ?? part).join(''), error.message);
  }
});

test('the parts of a message hold every place that it mentions, and no text of the caller', async () => {
  const places = ({ parts }) => parts.filter((part) => typeof part !== 'string');
  assert.deepEqual(
    places(
      await caught(
        match(good, {
          kernel: [
            [1, 2],
            [3, 1],
          ],
        }),
      ),
    ),
    [
      { text: 'b.kernel', argument: 'b' },
      { text: 'b.kernel[0][1]', argument: 'b', item: 0, column: 1 },
      { text: 'b.kernel[1][0]', argument: 'b', item: 1, column: 0 },
    ],
  );
  assert.deepEqual(places(await caught(match(good, good, { seed: 'options.threads' }))), [
    { text: 'options.seed', argument: 'options.seed' },
  ]);
  assert.deepEqual(places(new CksError('mine', 'a.vectors[0] is plain text here')), []);
});
