import assert from 'node:assert/strict';
import { test } from 'node:test';
import { group } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { refusal } from './support/checks.js';
import { misspell, randomNames } from './support/jobs.js';
import { draw, plant, randomMosaics, randomStories, write } from './support/sets.js';

function people(count) {
  const integer = randomInt.source(randomLcg(2));
  const towns = randomNames(12, 3);
  return randomNames(count, 1, 2).map((name) => ({
    name,
    born: new Date(86_400_000 * integer(12_000)()).toISOString().slice(0, 10),
    phone: `0${integer(1000, 2000)()} ${integer(100_000, 1_000_000)()}`,
    town: towns[integer(towns.length)()],
  }));
}

const KINDS = {
  records: {
    originals: people,
    edit: (row, random) => ({
      ...row,
      name: misspell(row.name, random),
      phone: random() < 0.3 ? 'N/A' : row.phone.replace(' ', '-'),
    }),
    show: (row) => row,
  },
  documents: { originals: randomStories, edit: (story, random) => story.filter(() => random() > 0.1), show: write },
  images: {
    originals: randomMosaics,
    edit: (mosaic, random) =>
      mosaic.map((row) => row.map((colour) => colour.map((byte, k) => (k < 3 ? byte + 12 * random() : byte)))),
    show: (mosaic) => draw(mosaic, 16),
  },
};

/** A shuffled set in which every third original has up to three edited copies, and the groups that it holds. */
function planted(kind, count) {
  const { originals, edit, show } = KINDS[kind];
  const random = randomLcg(4);
  const copiesOf = (owner) => (owner % 3 === 0 ? 1 + ((owner / 3) % 3) : 0);
  const { shuffled } = plant(
    originals(count).flatMap((item, owner) =>
      [item, ...range(copiesOf(owner)).map(() => edit(item, random))].map((each) => ({ owner, item: show(each) })),
    ),
  );
  const groups = range(0, count, 3).map((owner) => range(shuffled.length).filter((k) => shuffled[k].owner === owner));
  return {
    set: { [kind]: shuffled.map(({ item }) => item) },
    groups: groups.sort(([first], [second]) => first - second),
  };
}

const itemsOf = ({ groups }) => groups.map(({ items }) => items);
const groupOf = (result, item) => itemsOf(result).find((items) => items.includes(item)) ?? [item];

for (const [kind, { originals, show }] of Object.entries(KINDS)) {
  test(`finds planted duplicates in ${kind}`, async () => {
    const { set, groups } = planted(kind, 90);
    const result = await group(set);
    assert.deepEqual(itemsOf(result), groups);
    assert.ok(result.groups.every(({ confidence }) => confidence >= 0.5 && confidence <= 1));
    assert.ok(result.pairs.every(({ a, b, confidence }) => a < b && confidence >= 0 && confidence <= 1));
    for (const items of groups) assert.ok(result.pairs.some(({ a, b }) => items.includes(a) && items.includes(b)));
    assert.ok(result.report.evidence.length > 0);
    assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  });

  test(`a clean list of ${kind} has no groups`, async () => {
    for (const count of [1, 2, 10, 150]) {
      assert.deepEqual(itemsOf(await group({ [kind]: originals(count).map((item) => show(item)) })), [], `of ${count}`);
    }
  });
}

test('one row that is half of each does not chain two groups together', async () => {
  const { set, groups } = planted('records', 90);
  const [first, second] = groups.filter((items) => items.length === 4);
  const fullest = (items) => items.map((item) => set.records[item]).find(({ phone }) => phone !== 'N/A');
  const { phone, town } = fullest(second);
  const result = await group({ records: [...set.records, { ...fullest(first), phone, town }] });
  const withoutBridge = itemsOf(result).map((items) => items.filter((item) => item < set.records.length));
  assert.deepEqual(withoutBridge, groups);
});

test('rows that are all the same are one group, and empty rows are in none', async () => {
  const [row] = people(1);
  assert.deepEqual(itemsOf(await group({ records: [...Array(500).fill(row), {}, { name: 'N/A' }] })), [range(500)]);
});

test('known and forbidden pairs hold, also by implication', async () => {
  const { set, groups } = planted('records', 90);
  const [x, y, z] = range(set.records.length).filter((item) => !groups.flat().includes(item));
  const [split, other] = groups.filter((items) => items.length >= 3);
  const known = [
    [y, x],
    [y, split[0]],
    [z, z],
  ];
  const forbidden = [
    [x, split[1]],
    [other[1], other[0]],
  ];
  const result = await group(set, { known, forbidden });
  assert.ok([x, y].every((item) => groupOf(result, split[0]).includes(item)));
  assert.ok(!groupOf(result, split[0]).includes(split[1]));
  assert.ok(!groupOf(result, other[0]).includes(other[1]));
  assert.deepEqual(groupOf(result, z), [z]);
});

test('a known pair is certain, so it outlasts any minConfidence', async () => {
  const { groups } = await group({ records: people(30) }, { known: [[7, 2]], minConfidence: 1 });
  assert.deepEqual(groups, [{ items: [2, 7], confidence: 1 }]);
});

const small = { records: people(4) };
const chain = range(3).map((item) => [item, item + 1]);

for (const [what, set, options, expected] of [
  ['a contradiction by implication', small, { known: chain, forbidden: [[3, 0]] }, 'options.forbidden[0]'],
  ['an item kept from itself', small, { forbidden: [[1, 1]] }, 'options.forbidden[0]'],
  ['an index out of range', small, { known: [[0, 4]] }, 'options.known[0][1]'],
  ['a pair with no partner', small, { known: [[null, 1]] }, 'options.known[0][0]'],
  ['an option of match', small, { pairing: 'many-to-one' }, 'options.pairing'],
]) {
  test(`refuses ${what}`, () => assert.rejects(group(set, options), refusal('invalid-option', expected)));
}

test('refuses the kinds of set in which duplicates have no meaning', async () => {
  for (const set of [{ vectors: [[1]] }, { kernel: [[1]] }, { distances: [[0]] }, { graph: { nodes: 1, edges: [] } }]) {
    await assert.rejects(group(set), refusal('invalid-input', 'set', 'records, documents or images'));
  }
});

test('refuses a set past its limit by its length alone', async () => {
  for (const [kind, limit] of Object.entries({ records: 1_000_000, documents: 250_000, images: 10_000 })) {
    const tooLarge = refusal('too-large', `set.${kind}`, limit.toLocaleString('en'));
    await assert.rejects(group({ [kind]: Array(limit + 1) }), tooLarge);
  }
});

test('reports progress that rises to 1, stops on an abort, and then gives the same result again', async () => {
  const { set } = planted('records', 300);
  const fractions = [];
  const result = await group(set, { onProgress: ({ fraction }) => fractions.push(fraction) });
  assert.deepEqual(
    fractions,
    fractions.toSorted((first, second) => first - second),
  );
  assert.ok(fractions.at(-1) === 1 && fractions.some((fraction) => fraction > 0 && fraction < 1));

  const controller = new AbortController();
  const onProgress = () => controller.abort(new Error('enough'));
  await assert.rejects(group(set, { signal: controller.signal, onProgress }), /enough/);
  assert.deepEqual(await group(set), result);
});

test('does not take a refund for a copy of its payment', async () => {
  const payments = people(60).map(({ name, born }, row) => ({ name, day: born, amount: 10.5 + 7 * row }));
  const refunds = payments.slice(0, 3).map((row) => ({ ...row, amount: -row.amount }));
  const { groups } = await group({ records: [...payments, ...refunds, ...payments.slice(10, 20)] });
  assert.deepEqual(
    groups.filter(({ confidence }) => confidence >= 0.9).map(({ items }) => items),
    range(10).map((copy) => [10 + copy, 63 + copy]),
  );
});

test('groups equal rows that hold only an embedding and a category', async () => {
  const random = randomLcg(1);
  const rows = range(50).map((row) => ({ kind: row % 2 ? 'tree' : 'shrub', embedding: range(16).map(random) }));
  const { groups } = await group({ records: [...rows, ...rows.slice(0, 3)] });
  assert.deepEqual(
    groups.map(({ items }) => items),
    range(3).map((row) => [row, 50 + row]),
  );
});
