// Rows that differ and are one thing, and rows that are nearly equal and are not.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { group } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { isSure } from './support/confidences.js';
import { randomNames } from './support/jobs.js';
import { DAY, isoDate, randomPeople } from './support/people.js';

const integers = () => {
  const integer = randomInt.source(randomLcg(1));
  return (bound) => integer(bound)();
};

const contacts = (count) =>
  randomPeople(count).map(({ given, surname, address }) => ({ name: `${given} ${surname}`, address }));

/** The groups of a list that has `count` originals, and then a copy of each of the first few. */
async function groupCopies(records, count) {
  const { groups } = await group({ records });
  const copies = range(records.length - count).map((row) => [row, count + row]);
  assert.deepEqual(
    groups.map(({ items }) => items).sort(([first], [second]) => first - second),
    copies,
  );
  return groups;
}

for (const [count, copies] of [
  [30, 3],
  [300, 60],
]) {
  test(`finds ${copies} duplicates among ${count} entries that each have their own date, order and amount`, async () => {
    const below = integers();
    const rows = contacts(count);
    const entries = [...rows, ...rows.slice(0, copies)].map((row) => ({
      ...row,
      day: isoDate(DAY * (18_000 + below(2000))),
      order: `ORD-${below(1e6)}`,
      spent: below(1e5) / 100,
    }));
    assert.deepEqual((await groupCopies(entries, count)).filter(isSure), []);
  });
}

test('finds duplicates that different clerks entered', async () => {
  const below = integers();
  const [rows, clerks] = [contacts(300), randomNames(12, 3, 1)];
  await groupCopies(
    [...rows, ...rows.slice(0, 60)].map((row) => ({ ...row, clerk: clerks[below(12)] })),
    300,
  );
});

test('finds the one duplicate in ten that has a new phone number', async () => {
  const below = integers();
  const rows = contacts(100).map((row) => ({ ...row, phone: `07${1e8 + below(9e8)}` }));
  const retyped = rows.slice(1, 10).map((row) => ({ ...row, address: row.address.replace('Road', 'Rd') }));
  await groupCopies([...rows, { ...rows[0], phone: '07700900123' }, ...retyped], 100);
});

test('is sure of duplicates in a wide table, each with other cells changed', async () => {
  const below = integers();
  const words = randomNames(4000, 4, 1);
  const cells = (cellOf) =>
    Object.fromEntries(range(10).map((column) => [`detail ${column}`, cellOf(`detail ${column}`)]));
  const rows = contacts(200).map((row) => ({ ...row, ...cells(() => words[below(4000)]) }));
  const changed = rows
    .slice(0, 50)
    .map((row) => ({ ...row, ...cells((key) => (below(4) ? row[key] : words[below(4000)])) }));
  const sure = (await groupCopies([...rows, ...changed], 200)).filter(isSure);
  assert.ok(sure.length >= 45, `only ${sure.length} groups are sure`);
});

const RELATIVES = {
  'the sizes of a shirt': (below) =>
    randomNames(100, 5, 8).flatMap((words) =>
      ['S', 'M', 'L'].map((size) => ({
        name: words.slice(0, 20),
        details: words.slice(20),
        size,
        ean: `${4e12 + below(1e9)}`,
      })),
    ),
  'three months of rent': () =>
    contacts(60).flatMap((row, tenant) =>
      range(1, 4).map((month) => ({ ...row, day: `2024-0${month}-${10 + (tenant % 18)}`, amount: 400 + 7 * tenant })),
    ),
  'the people of a household': () => {
    const [people, given] = [randomPeople(300), randomNames(300, 6, 1)];
    return people.map(({ born }, row) => ({ ...people[row % 150], given: given[row], born }));
  },
  'payments to the same shops': (below) => {
    const shops = randomNames(20, 7, 5);
    return range(200).map(() => {
      const shop = below(20);
      return { day: isoDate(DAY * (19_000 + below(900))), payee: shops[shop], amount: 3.5 + shop };
    });
  },
};

for (const [name, rowsOf] of Object.entries(RELATIVES)) {
  test(`does not group ${name}`, async () => {
    const records = [...new Map(rowsOf(integers()).map((row) => [JSON.stringify(row), row])).values()];
    assert.deepEqual((await group({ records })).groups, []);
  });
}

test('is not sure that a product is a copy of its model in another colour', async () => {
  const features = randomNames(150, 5, 8);
  const product = (model, colour, suffix) => ({
    name: `${colour} camera DSC${1000 + 37 * model}${suffix}`,
    features: features[model],
  });
  const black = range(150).map((model) => product(model, 'Black', 'B'));
  const silver = range(3).map((model) => product(model, 'Silver', ''));
  const { groups } = await group({ records: [...black, ...silver] });
  assert.deepEqual(groups.filter(isSure), []);
});
