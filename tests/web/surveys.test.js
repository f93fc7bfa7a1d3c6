// Tables whose columns share a few values, so that only the column of each answer tells rows apart.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { group } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import { assertUnreliable } from './support/checks.js';
import { assertSureAreRight, matchAligned } from './support/confidences.js';
import { randomPeople } from './support/people.js';

const SCALES = {
  'yes and no': ['yes', 'no'],
  'a scale of five': ['strongly agree', 'agree', 'neutral', 'disagree', 'strongly disagree'],
};

/** Each person has a leaning, so the answers are not independent. */
function survey(count, scale, random = randomLcg(1)) {
  return range(count).map(() => {
    const leaning = random();
    const answer = () => scale[Math.floor(scale.length * (random() < 0.3 ? leaning : random()))];
    return Object.fromEntries(range(40).map((question) => [`question ${question}`, answer()]));
  });
}

/** With some answers changed or left out, and the columns in reverse. */
function askedAgain(rows, scale, random = randomLcg(2)) {
  const again = (answer) => (random() < 0.1 ? [...scale, null][Math.floor((scale.length + 1) * random())] : answer);
  return rows.map((row) =>
    Object.fromEntries(
      Object.entries(row)
        .map(([question, answer]) => [question, again(answer)])
        .reverse(),
    ),
  );
}

for (const [name, scale] of Object.entries(SCALES)) {
  const rows = survey(600, scale);

  test(`matches two rounds of a survey that is answered with ${name}`, async () => {
    const second = askedAgain([...rows.slice(0, 200), ...rows.slice(300, 400)], scale);
    const { pairs, reliable } = await matchAligned('records', rows.slice(0, 300), second, { shared: 200 });
    assert.equal(reliable, true);
    assertSureAreRight(pairs, 0.99, 190);
  });

  test(`does not vouch for two surveys of different people, answered with ${name}`, async () => {
    assertUnreliable(await matchAligned('records', rows.slice(0, 300), rows.slice(300)));
  });
}

test('is not sure that namesakes are one person when their answers differ', async () => {
  const scale = SCALES['a scale of five'];
  const people = randomPeople(200).map(({ given, surname, town }) => ({ name: `${given} ${surname}`, town }));
  const answers = survey(205, scale);
  const whose = [...range(200), ...range(40), ...range(200, 205)];
  const given = [...answers.slice(0, 200), ...askedAgain(answers.slice(0, 40), scale), ...answers.slice(200)];
  // The last five have the names and towns of five others.
  const records = whose.map((person, row) => ({ ...people[person < 200 ? person : person - 100], ...given[row] }));
  const { groups } = await group({ records });
  const sure = groups.filter(({ confidence }) => confidence >= 0.9);
  assert.deepEqual(
    sure.filter(({ items }) => items.some((item) => whose[item] !== whose[items[0]])),
    [],
  );
  assert.ok(sure.length >= 36, `only ${sure.length} groups are sure`);
});

test('tells grades apart by their signs, under headings in another case or in other words', async () => {
  const rows = survey(100, ['A+', 'A', 'A-']);
  const headed = (rename) => rows.map((row) => Object.fromEntries(Object.entries(row).map(rename)));
  for (const second of [
    headed(([question, answer]) => [question.toUpperCase(), answer]),
    headed(([, answer], column) => [`item ${column + 1}`, answer]),
  ]) {
    assertSureAreRight((await matchAligned('records', rows, second)).pairs, 1, 98);
  }
});

test('matches a survey in words to the same in ticks', async () => {
  const rows = survey(200, SCALES['yes and no']);
  const ticked = rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([question, answer]) => [question, answer === 'yes' ? 'x' : ''])),
  );
  assertSureAreRight((await matchAligned('records', rows, ticked)).pairs, 0.99, 190);
});
