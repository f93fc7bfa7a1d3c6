// Inputs on which a fit can flatter itself. A pair at 0.9 must be one to accept without looking.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { cross, range } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { assertUnreliable } from './support/checks.js';
import { assertSureAreRight, countRight, isSure, matchAligned, overSeeds, pairsOf } from './support/confidences.js';
import { wordMaker } from './support/jobs.js';
import { randomPeople, reregister, vocabulary } from './support/people.js';
import { jitter, plant, randomPoints, write } from './support/sets.js';

const FOREIGN = 'бвгджзклмн';

function assertVouchesForNothing(result) {
  assertUnreliable(result);
  assert.deepEqual(result.pairs.filter(isSure), []);
}

/** `size` people a side, of whom the first `shared` are on both. */
function registers(size, shared, seed) {
  const people = randomPeople(2 * size - shared, seed);
  return [people.slice(0, size), reregister([...people.slice(0, shared), ...people.slice(size)])];
}

/** Short passages as lists of word numbers, with a few common words and many rare ones. */
function passages(count, seed) {
  const random = randomLcg(seed);
  const length = randomInt.source(random)(10, 40);
  return range(count).map(() => Array.from({ length: length() }, () => Math.floor(1000 ** random())));
}

for (const columns of [64, 384]) {
  test(`does not vouch for two independent sets of ${columns} random columns`, async () => {
    const points = randomPoints(600, columns, columns);
    assertVouchesForNothing(await match({ vectors: points.slice(0, 300) }, { vectors: points.slice(300) }));
  });
}

test('does not vouch for two registers that share no person', async () => {
  assertVouchesForNothing(await matchAligned('records', ...registers(600, 0, 1)));
});

test('is sure of the twenty people whom two registers of 600 share, and of no other', async () => {
  const { pairs, reliable } = await matchAligned('records', ...registers(600, 20, 3), { shared: 20 });
  assert.equal(reliable, true);
  assertSureAreRight(pairs, 1, 18);
});

test('does not vouch for different passages in two languages, in any order of the rows', async () => {
  const text = passages(600, 1);
  const first = text.slice(0, 300).map((words) => write(words));
  const second = text.slice(300).map((words) => write(words, FOREIGN));
  for (const documents of [second, plant(second).shuffled]) {
    assertVouchesForNothing(await match({ documents: first }, { documents }));
  }
});

test('is seldom sure of other papers by the same authors', async () => {
  const random = randomLcg(1);
  const [surname, word, venue] = [wordMaker(random), vocabulary(1500, random), vocabulary(6, random)];
  const integer = randomInt.source(random);
  const teams = range(150).map(() => range(integer(2, 5)()).map(() => `${surname()} ${surname()}`));
  const paper = () => ({
    title: range(integer(5, 10)()).map(word).join(' '),
    authors: teams[integer(teams.length)()].filter((_, place) => place === 0 || random() < 0.7).join(', '),
    venue: venue(),
    year: integer(1995, 2005)(),
  });
  const { pairs } = await match({ records: range(300).map(paper) }, { records: range(300).map(paper) });
  assert.ok(pairs.filter(isSure).length <= 3, `${pairs.filter(isSure).length} pairs are sure`);
});

test('is sure of no pair between noisy copies of a cubic lattice', async () => {
  const lattice = cross(range(4), range(4), range(4));
  assertVouchesForNothing(await matchAligned('vectors', jitter(lattice, 0.01, 1), jitter(lattice, 0.01, 2)));
});

test('is sure of no point that has a twin, and stays sure of the others', async () => {
  const distinct = randomPoints(85, 1, 8);
  const points = [...distinct.slice(0, 15), ...distinct];
  const { pairs } = await matchAligned('vectors', jitter(points, 0.01, 2), jitter(points, 0.01, 3));
  const [twins, others] = [pairs.filter(({ a }) => a < 30), pairs.filter(({ a }) => a >= 30)];
  assert.deepEqual(twins.filter(isSure), []);
  assertSureAreRight(others, 1, 63);
});

test('confirming the sure pairs loses neither the verdict nor the other pairs', async () => {
  const [first, second] = registers(300, 80, 3);
  // Rows with little more than a name leave some true pairs in doubt.
  const sparse = second.map((row, k) => (k % 4 ? row : { last: row.last, first: row.first[0], city: row.city }));
  const before = await matchAligned('records', first, sparse, { shared: 80 });
  const known = before.pairs.filter((pair) => pair.right && isSure(pair)).map(({ a, b }) => [a, b]);
  const after = await matchAligned('records', first, sparse, { shared: 80, known });
  assert.ok(known.length >= 40 && known.length < countRight(before.pairs), `${known.length} pairs were confirmed`);
  assert.deepEqual([before.reliable, after.reliable], [true, true]);
  const [was, is] = [before, after].map(({ pairs }) => countRight(pairs.filter(({ confidence }) => confidence >= 0.5)));
  assert.ok(is >= was, `${was} true pairs were likely, and now ${is} are`);
});

test("warns when 'manifold' gets most of a translation wrong, and is sure of no wrong pair", async () => {
  const random = randomLcg(2);
  const text = passages(100, 3);
  const loosely = (words) => words.filter(() => random() < 0.8);
  const [first, second] = [text.map((words) => write(words)), text.map((words) => write(loosely(words), FOREIGN))];
  const result = await matchAligned('documents', first, second, { method: 'manifold' });
  assert.ok(countRight(result.pairs) < 30, `${countRight(result.pairs)} pairs are right, so the text is too easy`);
  assertUnreliable(result);
  assertSureAreRight(result.pairs, 1, 0);
});

for (const [relative, relativeOf] of [
  ['a twin', (person, other) => ({ ...person, given: `${other.given}${person.given}`.slice(1, 6) })],
  [
    'a parent of the same name next door',
    (person, other) => ({ ...person, born: other.born, address: person.address.replace(/\d+/, (n) => Number(n) + 2) }),
  ],
]) {
  test(`is not sure of ${relative} when the person is missing`, async () => {
    const people = randomPeople(230, 4);
    const relatives = range(200, 215).map((k) => relativeOf(people[k], people[k + 15]));
    const second = reregister([...people.slice(0, 200), ...relatives]);
    // A relative whose telling cells are empty could be anyone's guess.
    for (const [k, { born, address }] of relatives.entries()) {
      Object.assign(second[200 + k], { birthday: born, street: address });
    }
    const { pairs } = await matchAligned('records', people.slice(0, 215), second, { shared: 200 });
    assertSureAreRight(pairs, 1, 180);
  });
}

test('is sure of an exact copy among 5,000 rows, and doubts a stranger, given one row or twenty', async () => {
  const people = randomPeople(5010, 5);
  const [records, strangers] = [people.slice(0, 5000), people.slice(5000)];
  const copies = range(10).map((k) => records[487 * k]);
  for (const few of [[copies[3]], [strangers[0]], [...copies, ...strangers]]) {
    const { pairs } = await match({ records: few }, { records });
    assert.equal(pairs.length, few.length);
    for (const { a, b, confidence } of pairs) {
      if (strangers.includes(few[a])) assert.ok(confidence < 0.1, `a stranger among ${few.length} has ${confidence}`);
      else assert.ok(records[b] === few[a] && confidence > 0.9, `a copy among ${few.length} has ${confidence}`);
    }
  }
});

test('a meaningless embedding beside the names makes no stranger sure', async () => {
  const people = randomPeople(450, 6).map(({ given, surname, town }) => ({ name: `${given} ${surname}`, town }));
  const [first, second] = [people.slice(0, 300), [...people.slice(0, 150), ...people.slice(300)]].map((rows, side) => {
    const noise = randomPoints(rows.length, 1 + side, 64);
    return rows.map((row, k) => ({ ...row, embedding: noise[k] }));
  });
  const { pairs, reliable } = await matchAligned('records', first, second, { shared: 150 });
  assert.equal(reliable, true);
  assertSureAreRight(pairs, 1, 135);
});

test('pairs few of the rows that are left over among exact copies', async () => {
  const results = await overSeeds(3, (seed) => {
    const points = randomPoints(110, seed, 8).map((point) => Object.fromEntries(point.map((x, k) => [`test ${k}`, x])));
    return matchAligned('records', points.slice(0, 70), [...points.slice(0, 30), ...points.slice(70)], { shared: 30 });
  });
  assertSureAreRight(pairsOf(results), 1, 90);
  const likely = pairsOf(results).filter(({ right, confidence }) => !right && confidence >= 0.5);
  assert.ok(likely.length <= 12, `${likely.length} of the 120 rows without a partner are likely paired`);
});

/** A second list of 300 people, in which the first 30 take the named cells from a stranger. */
async function matchChanged(columns, options) {
  const people = randomPeople(330, 7);
  const changes = (row) => Object.fromEntries(columns.map((column) => [column, people[300 + row][column]]));
  const second = range(300).map((row) => ({ ...people[row], ...(row < 30 && changes(row)) }));
  const { pairs } = await matchAligned('records', people.slice(0, 300), second, options);
  return pairs.filter(({ a }) => a < 30);
}

test('is not sure of people who only share a household', async () => {
  assert.deepEqual((await matchChanged(['given', 'born'])).filter(isSure), []);
});

test('keeps people paired who have moved', async () => {
  assert.equal(countRight(await matchChanged(['address', 'town'], { unmatched: 'likely', minConfidence: 0.5 })), 30);
});
