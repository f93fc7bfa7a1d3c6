// What the core is given for texts and records.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairs } from 'd3-array';
import { tsImport } from 'tsx/esm/api';

const { packSet, viewSet } = await tsImport('../../web/sets/object-set.ts', import.meta.url);

const pack = (set, findsHints) => packSet(viewSet(set, 'a', { items: Infinity }).copy(), 'a', findsHints);
const spell = ({ offsets, values }) =>
  pairs(offsets, (start, end) => String.fromCodePoint(...values.subarray(start, end)));
const numbersOf = (cells) => [...pack({ records: cells.map((cell) => ({ cell })) }).columns[0].numbers];

test('letters lose case, accents and extra space, and keep punctuation', () => {
  const documents = [' Côte\t\n d’IVOIRE ', '', 'PS-LX350 \u0301 ½\u00a0𠀀'];
  assert.deepEqual(spell(pack({ documents }, true).letters), ['cote d’ivoire', '', 'ps-lx350 1⁄2 𠀀']);
  assert.deepEqual(spell(pack({ documents }, false).letters), []);
});

test('many texts keep only their openings', () => {
  const documents = ['x'.repeat(500), `${'x'.repeat(159)} y`, ...Array(50_000).fill('')];
  assert.deepEqual([...pack({ documents }, true).letters.offsets.subarray(0, 3)], [0, 160, 319]);
});

test('columns are own keys in order of appearance, whatever their names', () => {
  const records = JSON.parse(
    '[{"late": "", "void": null, "length": 2, "__proto__": "p"}, {"constructor": false, "late": "x"}]',
  );
  assert.deepEqual(
    pack({ records }).columns.map(({ name, letters }) => [name, ...spell(letters)]),
    [
      ['late', '', 'x'],
      ['length', '2', ''],
      ['__proto__', 'p', ''],
      ['constructor', '', 'false'],
    ],
  );
});

const nine = Array(9).fill(1);

for (const [what, cells, expected] of [
  ['amounts', ['1,299.00', '$12.50', '12 €', '7%', '-$3', '.5', '1e3', 0], [1299, 12.5, 12, 7, -3, 0.5, 1000, 0]],
  ['decimal commas', ['1.299,00', '12,5 €', '1,250'], [1299, 12.5, 1.25]],
  ['amounts among empty cells', ['', null, NaN, '4'], [NaN, NaN, NaN, 4]],
  ['amounts with a tenth of text', [...nine, 'n/a'], [...nine, NaN]],
]) {
  test(`reads ${what} as numbers`, () => assert.deepEqual(numbersOf(cells), expected));
}

test('reads phone numbers, dates, codes and mixed columns as text', () => {
  const cells = ['310-246-1501', '3102461501', '+442079460', '310.246.150', '2020-01-02', '1.2.2020', '00123', true];
  for (const cell of cells) assert.deepEqual(numbersOf([cell]), [], String(cell));
  assert.deepEqual(numbersOf([...nine, 'n/a', 'n/a']), []);
});
