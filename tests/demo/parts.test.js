import assert from 'node:assert/strict';
import { test } from 'node:test';
import { range } from 'd3-array';
import { load } from './model.js';

const { chunksOf, joinChunks, putTogether, takeApart } = await load('storage/parts');
const { nameParts } = await load('items/name-parts');
const { splitAtTerms } = await load('reasons/find-terms');
const { splitAtDifferences } = await load('review/split-at-differences');
const { guessShape, pastedItems } = await load('input/pasted');

test('a workspace comes back equal from its outline and chunks, and what it shares is stored once', () => {
  const edges = range(5000).map((node) => [node, node + 1]);
  const whole = {
    edges,
    past: [{ edges, selection: undefined }],
    weights: Float32Array.from(range(1_000_003)),
    records: [JSON.parse('{ "__proto__": "a column", "part": null }')],
  };
  const keys = new Map();
  const { outline, parts } = takeApart(whole, (part) => keys.get(part) ?? keys.set(part, `${keys.size}`).get(part));
  assert.equal(parts.size, 2);
  const stored = new Map([...parts].map(([key, part]) => [key, joinChunks(structuredClone([...chunksOf(part)]))]));
  assert.deepEqual(putTogether(structuredClone(outline), stored), whole);
  assert.throws(() => putTogether(outline, new Map()), /missing/);
});

test('a name is split before the word in which it differs from its likest', () => {
  const names = ['annual report 2023 final.pdf', 'annual report 2024 final.pdf', 'budget for the year.pdf'];
  assert.deepEqual(nameParts(names, 1), ['annual report ', '2024 final.pdf']);
  assert.deepEqual(nameParts(names, 2), ['', names[2]]);
  assert.deepEqual(nameParts(['faces of the day 😀', 'faces of the day 😁'], 0), ['faces of the day ', '😀']);
});

test('terms are found as whole words in any case, and anywhere in a script without spaces', () => {
  const found = (text, ...terms) => splitAtTerms(text, terms).filter((_, at) => at % 2 === 1);
  assert.deepEqual(found('Cat, catalogue, a cat. C++', 'cat', 'c++'), ['Cat', 'cat', 'C++']);
  assert.deepEqual(found('打开窗口API和窗', '窗', '窗口', 'api'), ['窗口', 'API', '窗']);
});

test('words differ, but not their case or punctuation, and nothing differs from an empty cell', () => {
  const marked = (text, ...others) => splitAtDifferences(text, others).filter((_, at) => at % 2 === 1);
  assert.deepEqual(marked('Kettle K200, grey, 19.99', 'kettle k-200 black 19.50'), ['grey', '99']);
  assert.deepEqual(marked('北京市', '北京'), ['市']);
  assert.deepEqual(marked('Kettle', ''), []);
});

test('pasted text is a list, whatever its blank lines, unless it is wrapped prose or a table', () => {
  const itemsIn = (text) => pastedItems(text, guessShape(text));
  assert.deepEqual(itemsIn('Name\nSmith, Ada\nOkafor, Ben\n\nLind, Cy\n'), ['Smith, Ada', 'Okafor, Ben', 'Lind, Cy']);
  assert.deepEqual(itemsIn('Ada\nBen'), ['Ada', 'Ben']);
  const paragraph = 'The ferry leaves the harbour at seven, unless\nthe wind is from the north.';
  assert.deepEqual(itemsIn(`${paragraph}\n\n${paragraph}`), [paragraph, paragraph]);
  assert.deepEqual(
    ['id\tname\n1\tAda', 'id,name\n1,Ada', '1,200 nails\n3,000 screws'].map((text) => guessShape(text).item),
    ['row', 'row', 'line'],
  );
});

test('a warning does not count pairs that were left off the page', async () => {
  const { shownWarnings } = await load('results/shown-warnings');
  const warnings = [{ code: 'partial' }, { code: 'not-converged' }];
  assert.deepEqual(shownWarnings(warnings, true), [{ code: 'not-converged' }]);
  assert.deepEqual(shownWarnings(warnings, false), warnings);
});
