// Ordinary tables, matched by the command with no flag.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from 'd3-array';
import { csvFormat, csvParse } from 'd3-dsv';
import { randomInt, randomLcg } from 'd3-random';
import { folderOf } from '../files/support/make.js';
import { DAY, isoDate, randomPeople, reregister } from '../web/support/people.js';
import { plant } from '../web/support/sets.js';
import { run } from './command.js';

/** Writes two tables in which row `a7` goes with row `b7`. */
function tablesOf(t, first, second) {
  const named = (rows, side) => rows.map((row, k) => ({ id: `${side}${k}`, ...row }));
  return folderOf(t, {
    'a.csv': csvFormat(named(first, 'a')),
    'b.csv': csvFormat(plant(named(second, 'b')).shuffled),
  });
}

function printedPairs(folder, ...flags) {
  const { status, stdout, stderr } = run(folder, ['match', 'a.csv', 'b.csv', ...flags]);
  assert.equal(status, 0, stderr);
  return csvParse(stdout).filter(({ a, b }) => a && b);
}

const sameNumber = ({ a, b }) => a.slice(1) === b.slice(1);

/** Twelve amounts recur, and each day has one payment, so that only amount and date together tell a payment. */
function payments() {
  const integer = randomInt.source(randomLcg(1));
  const amounts = range(12).map((k) => ((k % 2 ? -1 : 1) * integer(1000, 200_000)()) / 100);
  const { shuffled } = plant(amounts);
  return range(120).map((k) => {
    const booked = Date.UTC(2024, 0, 1 + k);
    return { amount: shuffled[k % 12], booked, cleared: booked + DAY * integer(2, 5)() };
  });
}

const dollars = (amount) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' });

for (const [spelling, cellsOf] of [
  ['as they are', (amount) => ({ value: dollars(amount) })],
  ['negated', (amount) => ({ value: dollars(-amount) })],
  ['as debit and credit', (amount) => ({ [amount < 0 ? 'debit' : 'credit']: Math.abs(amount).toFixed(2) })],
]) {
  test(`matches recurring payments that clear days later, with amounts ${spelling}`, async (t) => {
    const ledger = payments().map(({ amount, booked }) => ({ date: isoDate(booked), amount }));
    const statement = payments().map(({ amount, cleared }) => ({
      cleared: isoDate(cleared).split('-').reverse().join('/'),
      ...cellsOf(amount),
    }));
    const pairs = printedPairs(await tablesOf(t, ledger, statement));
    assert.equal(pairs.filter(sameNumber).length, 120);
    const sure = pairs.filter(({ confidence }) => confidence >= 0.9).length;
    assert.ok(sure >= 108, `only ${sure} pairs are sure`);
  });
}

test('leaves rows that likely have no partner unmatched, unless --min-confidence is 0', async (t) => {
  const people = randomPeople(170);
  const second = reregister([...people.slice(0, 30), ...people.slice(100)]);
  const folder = await tablesOf(t, people.slice(0, 100), second);
  assert.deepEqual(
    printedPairs(folder).map(({ a, b }) => [a, b]),
    range(30).map((k) => [`a${k}`, `b${k}`]),
  );
  assert.equal(printedPairs(folder, '--min-confidence', '0').length, 100);
});

test('a known row that names nobody is skipped, and is not taken for a row with an empty cell', async (t) => {
  const folder = await folderOf(t, {
    'a.csv': 'name,email\nOdalys Brennick,ob@example.org\nTobiah Quill,\nWren Ashgrove,wa@example.org\n',
    'b.csv': 'name,email\nWren Ashgrove,wa@example.org\nTobiah Quill,\nIvo Marlpit,im@example.org\n',
    'known.csv': 'a,b\ngone@example.org,Ivo Marlpit\n',
  });
  assert.deepEqual(
    printedPairs(folder, '--known', 'known.csv').map(({ a, b }) => [a, b]),
    ['Tobiah Quill', 'Wren Ashgrove'].map((name) => [name, name]),
  );
});

test('offers a graph for numbered edges, even when they are read again as records', async (t) => {
  const edges = range(60).map((k) => ({ pre: k % 20, post: (7 * k + Math.floor(k / 20) + 3) % 20 }));
  const folder = await folderOf(t, { 'a.csv': csvFormat(edges) });
  assert.match(run(folder, ['match', 'a.csv', 'a.csv']).stderr, /warning: .*graph/);
});
