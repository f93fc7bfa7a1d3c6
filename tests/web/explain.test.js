import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explain, match } from 'convex-kernelized-sorting';
import { range, sum } from 'd3-array';
import { refusal } from './support/checks.js';
import { randomNames } from './support/jobs.js';
import { distances, KINDS, plant, plantedSets, randomPoints, randomStories, write } from './support/sets.js';

const GREEK = 'αβγδεζηθικ';

const truthOf = (partners) => ({ pairs: partners.map((b, a) => ({ a, b })) });

const mismatched = (partners) => partners.map((_, a) => ({ a, b: partners[(a + 7) % partners.length] }));

function ring(count, place = range(count)) {
  return { graph: { nodes: count, edges: range(count).map((node) => [place[node], place[(node + 1) % count]]) } };
}

for (const kind of Object.keys(KINDS)) {
  test(`true pairs of ${kind} have more neighbours than false ones`, async () => {
    const { a, b, partners } = plantedSets(kind, 80);
    const result = truthOf(partners);
    const [right, wrong] = [
      await explain(a, b, result, result.pairs),
      await explain(a, b, result, mismatched(partners)),
    ];
    const support = (all) => sum(all, ({ neighbours }) => sum(neighbours, ({ weight }) => weight));
    assert.ok(support(right) > 2 * support(wrong), `${support(right)} against ${support(wrong)}`);
    for (const [item, { terms, neighbours }] of right.entries()) {
      assert.equal(terms.length > 0, kind === 'documents');
      assert.ok(neighbours.length > 0 && neighbours.every(({ a, b }) => a !== item && b === partners[a]));
    }
  });
}

test('the first neighbour is the nearest point, even across kinds', async () => {
  const points = randomPoints(50);
  const { shuffled, partners } = plant(points);
  const result = truthOf(partners);
  const all = await explain({ vectors: points }, { distances: distances(shuffled) }, result, result.pairs);
  const nearest = distances(points).map((row) => row.indexOf(row.toSorted((x, y) => x - y)[1]));
  assert.deepEqual(
    all.map(({ neighbours }) => neighbours[0].a),
    nearest,
  );
});

test("a node's neighbours are those at most two steps away", async () => {
  const { partners } = plant(range(40));
  const asked = [
    { a: 10, b: partners[10] },
    { a: 10, b: partners[30] },
  ];
  const [right, wrong] = await explain(ring(40), ring(40, partners), truthOf(partners), asked);
  const nodes = right.neighbours.map(({ a }) => a);
  assert.deepEqual([new Set(nodes.slice(0, 2)), new Set(nodes.slice(2))], [new Set([9, 11]), new Set([8, 12])]);
  assert.deepEqual([wrong.terms, wrong.neighbours], [[], []]);
  assert.ok(right.evidence[0].weight > 0 && wrong.evidence[0].weight < 0);
});

test('terms are translations that both texts hold, whatever else is asked', async () => {
  const stories = randomStories(150);
  const [a, b] = [undefined, GREEK].map((alphabet) => ({ documents: stories.map((story) => write(story, alphabet)) }));
  const asked = [
    { a: 3, b: 3 },
    { a: 3, b: 4 },
  ];
  const all = await explain(a, b, truthOf(range(150)), asked);
  for (const [k, { terms }] of all.entries()) {
    const shared = stories[asked[k].a].filter((word) => stories[asked[k].b].includes(word));
    const expected = shared.map((word) => `${write([word])} ${write([word], GREEK)}`);
    assert.ok(terms.length > 0 && terms.every(({ a, b }) => expected.includes(`${a} ${b}`)), JSON.stringify(terms));
  }
  assert.deepEqual(await explain(a, b, truthOf(range(150)), [asked[1]]), [all[1]]);
});

test('a tiny set is explained by like spellings and by the glossary that it was matched with', async () => {
  const a = { documents: ['Flight 447 to Albania', 'The white house', 'Nothing'] };
  const b = { documents: ['Das Weiße Haus', 'Nichts', 'Flug 447 nach Albanien'] };
  const glossary = [{ a: 'white house', b: 'Weiße Haus' }];
  const result = JSON.parse(JSON.stringify(await match(a, b, { glossary })));
  const all = await explain(a, b, result, result.pairs, { glossary });
  assert.deepEqual(
    all.map(({ terms }) => terms.map(({ a, b }) => `${a} = ${b}`)),
    [['447 = 447', 'Albania = Albanien'], ['white house = Weiße Haus'], []],
  );
});

test('records name the columns that agree in that pair, and no empty or differing one', async () => {
  const names = randomNames(100);
  const cents = (item) => 100 + ((item * 7919) % 9000);
  const a = { records: names.map((name, item) => ({ name, price: cents(item) / 100 })) };
  const b = {
    records: names.map((title, item) => ({ cents: item < 3 ? [null, 0, 999_999][item] : cents(item), title })),
  };
  const asked = [0, 1, 2, 3].map((item) => ({ a: item, b: item }));
  const all = await explain(a, b, truthOf(range(100)), asked);
  assert.deepEqual(
    all.map(({ terms }) => terms.flatMap(({ a, b, columns }) => (columns ? `${a} ${b}` : [])).sort()),
    [['name title'], ['name title'], ['name title'], ['name title', 'price cents']],
  );
});

test('takes no pairs and an empty match, and names a pair that is out of range', async () => {
  const { a, b, partners } = plantedSets('vectors', 5);
  assert.deepEqual(await explain(a, b, truthOf(partners), []), []);
  assert.deepEqual(await explain(a, b, { pairs: [] }, [{ a: 0, b: 0 }]), [{ evidence: [], terms: [], neighbours: [] }]);
  await assert.rejects(explain(a, b, truthOf(partners), [{ a: 5, b: 0 }]), refusal('invalid-input', 'pairs[0].a'));
  await assert.rejects(explain(a, b, truthOf(partners), [[0, 0]]), refusal('invalid-input', 'pairs[0]'));
  await assert.rejects(explain(a, b, undefined, []), refusal('invalid-input', 'result'));
});
