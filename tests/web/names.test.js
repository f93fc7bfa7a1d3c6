// Names that are run together, cut short or turned round.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { cross, range } from 'd3-array';
import { assertSureAreRight, countRight, isSure, matchAligned } from './support/confidences.js';
import { randomPeople } from './support/people.js';

const distinct = (items, keyOf) => [...new Map(items.map((item) => [keyOf(item), item])).values()];
const names = (count) => randomPeople(count).map(({ given, surname }) => ({ given, surname }));
const overlapping = (items, shared, size) => [items.slice(0, size), [...items.slice(0, shared), ...items.slice(size)]];

test('finds an initial and a surname in an address, and tells a relative by the initial', async () => {
  const people = distinct(names(400), ({ given, surname }) => given[0] + surname).slice(0, 260);
  const [first, second] = overlapping(people, 140, 200);
  const addresses = second.map(({ given, surname }) => ({ email: `${given[0]}${surname}@example.com` }));
  const { pairs } = await matchAligned('records', first, addresses, { shared: 140 });
  assert.equal(countRight(pairs.filter(({ confidence }) => confidence >= 0.5)), 140);
  // One letter is all that tells relatives apart, so only those without one must be sure.
  const isAlone = (a) => people.filter(({ surname }) => surname === people[a].surname).length === 1;
  assertSureAreRight(pairs, 0.98, range(140).filter(isAlone).length);
});

test('learns another alphabet when one list puts the surname first', async () => {
  const people = distinct(names(400), ({ given, surname }) => given + surname).slice(0, 300);
  const [first, second] = overlapping(people, 200, 250);
  const cyrillic = (text) =>
    text.replace(/[a-z]/gi, (letter) => String.fromCharCode(0x42f + (letter.charCodeAt(0) % 32)));
  const { pairs } = await matchAligned(
    'documents',
    first.map(({ given, surname }) => `${given} ${surname}`),
    second.map(({ given, surname }) => cyrillic(`${surname} ${given}`)),
    { shared: 200 },
  );
  assertSureAreRight(pairs, 0.98, 180);
});

test('reads the words of file names, and is not sure of an episode that nothing tells', async () => {
  const shows = ['The Silent River', 'Orange Story', 'North Shadow', 'Stone and Secret'];
  const episodes = cross(shows, range(1, 6), range(1, 9));
  const files = episodes.map(([show, season, episode]) => ({
    file: `${show.replaceAll(' ', '.')}.S0${season}E0${episode}.720p.mkv`,
  }));
  const listed = episodes.map(([show, season, episode]) => ({ show, season, episode })).reverse();
  const { pairs } = await match({ records: files }, { records: listed });
  assert.deepEqual(
    pairs.filter(({ a, b }) => episodes[a][0] !== listed[b].show),
    [],
  );
  assert.deepEqual(
    pairs.filter(isSure).filter(({ a, b }) => a + b !== episodes.length - 1),
    [],
  );
});
