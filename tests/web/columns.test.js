// What a column of records is taken to hold, and what the core is given for it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pairs, range } from 'd3-array';
import { tsImport } from 'tsx/esm/api';

const { packSet, packSets, viewSet } = await tsImport('../../web/sets/object-set.ts', import.meta.url);
const { columnTypes } = await tsImport('../../web/column-types.ts', import.meta.url);

const copy = (set) => viewSet(set, 'a', { items: Infinity }).copy();
const pack = (set, other) =>
  other ? packSets({ a: copy(set), b: copy(other) }, true).a : packSet(copy(set), 'a', true);
const table = (cells, type) => ({ records: cells.map((cell) => ({ cell })), types: { cell: type } });

/** Each reading of each column, with a spelling and a value for every row. */
function readAll(set, other) {
  const { letters, columns } = pack(set, other);
  const pool = pairs(letters.offsets, (start, end) => String.fromCodePoint(...letters.values.subarray(start, end)));
  return columns.map(({ name, type, first, distinct, cells, values }) => ({
    name,
    type,
    distinct,
    spellings: Array.from(cells, (cell) => (cell < 0 ? null : pool[first + cell])),
    values: Array.from(cells, (cell) => values[cell] ?? null),
  }));
}

const read = (cells, type) => readAll(table(cells, type));
const spellingsOf = (cells, type) => read(cells, type).map(({ spellings }) => spellings);
const spellingsBeside = (cells, others) => readAll(table(cells), table(others)).map(({ spellings }) => spellings);
const typeOf = (cells) => columnTypes(table(cells)).cell;

test('columns are own keys in order of appearance, whatever their names', () => {
  const records = JSON.parse(
    '[{"late": "", "void": null, "length": 2, "__proto__": "p"}, {"constructor": false, "late": "x"}]',
  );
  assert.deepEqual(
    readAll({ records }).map(({ name, spellings }) => [name, ...spellings]),
    [
      ['late', null, 'x'],
      ['length', '2', null],
      ['__proto__', 'p', null],
      ['constructor', null, '0'],
    ],
  );
});

for (const [what, cells, expected] of [
  ['amounts', ['1,299.00', '$12.50', '12 €', '7%', '-$3', '.5', '1e3', 0], [1299, 12.5, 12, 7, -3, 0.5, 1000, 0]],
  ['decimal commas', ['1.299,00', '12,5 €', '1,250', '1 234,5', '12,-'], [1299, 12.5, 1.25, 1234.5, 12]],
  ['points that group', ['1.299', '12.345.678'], [1299, 12345678]],
  ['other groupings', ["1'234.50", '1,23,456.00', '١٢٫٥'], [1234.5, 123456, 12.5]],
  ['currencies', ['EUR 5', '6.50 USD', 'R$ 7', 'CHF8', '9 zł', 'Rs. 10', '11円'], [5, 6.5, 7, 8, 9, 10, 11]],
  ['signs', ['5.00-', '($6.00)', '7.00 DR', '8.00CR', '$-9', '−10', '+11'], [-5, -6, -7, 8, -9, -10, 11]],
  ['amounts among empty cells', ['', null, NaN, 'n/a', '-', '4'], [null, null, null, null, null, 4]],
  ['amounts with a stray', ['1', '2', 'free'], [1, 2, NaN]],
]) {
  test(`reads ${what} as numbers`, () => assert.deepEqual(read(cells)[0].values, expected));
}

test('spells a number plainly and without its sign, and equal numbers are one cell', () => {
  const [{ spellings, distinct }] = read(['-155.50', '$155.5', 155.5, '2,398.11', 1.5e-7, 1.2e21]);
  assert.deepEqual(spellings, ['155.5', '155.5', '155.5', '2398.11', '0.00000015', `12${'0'.repeat(20)}`]);
  assert.equal(distinct, 5);
});

test('a type needs nine cells in ten', () => {
  assert.equal(typeOf([...range(18), 'few', 'many']), 'number');
  assert.equal(typeOf([...range(17), 'few', 'few', 'few']), 'text');
});

test('reads a day in any usual spelling', () => {
  const spellings = [
    ['1980-03-24', '1980/3/24', '19800324', 19800324, '24/03/1980', '3/24/80', '24.3.1980', '24 03 1980'],
    ['24 March 1980', 'March 24th, 1980', '24-Mar-80', '24MAR1980', 'Monday, the 24th of March 1980', '1980 Mar 24'],
    ['24. März 1980', 'lundi 24 mars 1980', '24 de marzo de 1980', '24 de março de 1980', '24 maart 1980'],
    ['24 марта 1980 г.', '24 marca 1980', '24 Mart 1980', '1980. március 24.', '1980年3月24日', '1980년 3월 24일'],
    ['１９８０年３月２４日', '1980-03-24T00:00:00.000Z', '1980-03-24T00:00:00+09:00', '3/24/1980 12:00:00 AM'],
    [new Date('1980-03-24'), 'Mon Mar 24 1980 00:00:00 GMT+0100 (Central European Standard Time)'],
  ];
  const expected = [{ name: 'cell', type: 'date', distinct: 1, spellings: ['19800324'], values: [3735] }];
  for (const cell of spellings.flat()) assert.deepEqual(read([cell]), expected, String(cell));
});

test('keeps the time of day', () => {
  const cells = ['1970-01-02 18:00', '2 Jan 1970, 6:00 pm', '1970-01-02T13:00:00-05:00', new Date(42 * 3600_000)];
  const [{ spellings, values }] = read(cells);
  assert.deepEqual([new Set(spellings), new Set(values)], [new Set(['19700102 1800']), new Set([1.75])]);
});

test('keeps seconds and their fractions, to the last digit', () => {
  const times = ['08:42', '08:42:00.000', '08:42:38', '08:42:38,50', '08:42:38.999999998', '08:42:38.999999999'];
  const [{ spellings, distinct }] = read([...times, '00:00:07'].map((time) => `2024-03-04 ${time}`));
  assert.deepEqual(
    spellings.map((spelling) => spelling.replace('20240304 ', '')),
    ['0842', '0842', '0842 084238', '0842 084238.5', '0842 084238.999999998', '0842 084238.999999999', '0000 000007'],
  );
  assert.equal(distinct, 6);
});

test("reads the times of logs, whose year may be the other table's", () => {
  const apache = ['04/Mar/2024:09:00:05 +0100', '[04/Mar/2024:03:00:05 -0500]'];
  assert.deepEqual(spellingsOf(apache), [['20240304 0800 080005', '20240304 0800 080005']]);
  const syslog = ['Dec 31 23:59:00', 'Jan  1 00:01:00'];
  assert.deepEqual(spellingsBeside(syslog, ['2022-12-30', '2023-01-01']), [['20221231 2359', '20230101 0001']]);
  assert.equal(typeOf([...syslog, 'Feb 29 10:00:00']), 'date');
});

test("a number is a time too, but only among the other table's dates", () => {
  const days = ['2024-03-01', '2024-03-09'];
  for (const [cell, time] of [
    ['1709539225', '080025'],
    [1709539225.5, '080025.5'],
    [1709539225040, '080025.04'],
    ['1709539225040000', '080025.04'],
    ['1709539225040000000', '080025.04'],
    ['45355.333623', '080025'],
  ]) {
    const alone = spellingsOf([cell]);
    assert.deepEqual(spellingsBeside([cell], days), [...alone, [`20240304 0800 ${time}`]]);
    for (const others of [['2023-03-01', '2023-09-01'], [cell]])
      assert.deepEqual(spellingsBeside([cell], others), alone);
  }
  for (const cells of [
    [31000, 45355, 52000, 67000],
    ['1709539225', '1632856420', '2079460958'],
  ]) {
    assert.deepEqual(spellingsBeside(cells, days), spellingsOf(cells));
  }
});

test('a length of time is seconds too, beside such numbers or on demand', () => {
  const lengths = ['3:45', '1:02:03', '00:03:45', '1:01.23', '75:00'];
  const seconds = [225, 3723, 225, 61.23, 4500];
  assert.deepEqual(spellingsBeside(lengths, [200, 300]), [...spellingsOf(lengths), seconds.map(String)]);
  assert.deepEqual(read(lengths, 'number')[0].values, seconds);
  for (const others of [lengths, [1, 5]]) assert.deepEqual(spellingsBeside(lengths, others), spellingsOf(lengths));
});

test('Dates give the same days in every time zone', (t) => {
  const { TZ } = process.env;
  t.after(() => (TZ === undefined ? delete process.env.TZ : Object.assign(process.env, { TZ })));
  for (const zone of ['Asia/Tokyo', 'America/Los_Angeles', 'Europe/Amsterdam']) {
    process.env.TZ = zone;
    for (const make of [(...day) => new Date(...day), (...day) => new Date(Date.UTC(...day))]) {
      assert.deepEqual(spellingsOf([make(1880, 0, 1), make(2024, 6, 31)]), [['18800101', '20240731']], zone);
    }
  }
});

test('the whole column tells the day from the month, or else both readings are kept', () => {
  assert.deepEqual(spellingsOf(['01/02/2024', '13/02/2024']), [['20240201', '20240213']]);
  assert.deepEqual(spellingsOf(['01/02/2024', '02/13/2024']), [['20240102', '20240213']]);
  assert.deepEqual(spellingsOf(['01/01/2024', '02/02/2024']), [['20240101', '20240202']]);
  assert.deepEqual(spellingsOf(['01/02/2024', '03/02/2024']), [
    ['20240201', '20240203'],
    ['20240102', '20240302'],
  ]);
  assert.deepEqual(spellingsOf(['24-01-05', '24-02-28']).at(-1), ['20240105', '20240228']);
});

test('the whole column tells the century', () => {
  const yearsOf = (years) => spellingsOf(years.map((year) => `15 May ${year}`))[0].map((day) => day.slice(0, 4));
  assert.deepEqual(yearsOf(['28', '41', '55', '99', '04']), ['1928', '1941', '1955', '1999', '2004']);
  assert.deepEqual(yearsOf(['98', '12', '28']), ['1998', '2012', '2028']);
  assert.deepEqual(yearsOf(['24', '41']), ['2024', '2041']);
});

test('eight digits are dates only if every cell is one, and other dates may have a stray', () => {
  const days = range(10, 29);
  assert.equal(typeOf([...days.map((day) => `197910${day}`), '19791345']), 'number');
  const [{ type, spellings, values }] = read([...days.map((day) => `1979-10-${day}`), '1979-02-30']);
  assert.deepEqual([type, spellings.at(-1), values.at(-1)], ['date', '1979-02-30', NaN]);
});

test('phone numbers and codes lose their spacing, punctuation and leading zeros', () => {
  for (const [cell, spelling] of [
    ['01632 856 420', '1632856420'],
    ['+44 (0)1632 053995', '441632053995'],
    ['310/246-1501', '3102461501'],
    ['3102461501', '3102461501'],
    ['310.246.150', '310246150'],
    ['01.23.45.67.89', '123456789'],
    ['000245', '245'],
    ['SW1A 1AA', 'sw1a1aa'],
    ['INV-00123', 'inv123'],
    ['GB29 NWBK 6016 1331 9268 19', 'gb29nwbk60161331926819'],
  ]) {
    assert.deepEqual(read([cell]), [
      { name: 'cell', type: 'text', distinct: 1, spellings: [spelling], values: [null] },
    ]);
  }
  assert.equal(typeOf([...range(90210, 90230).map(String), '02134']), 'text');
});

test('addresses, products and measures stay as written', () => {
  for (const cell of ['12 elm st', '931 fenwick road', 'xbox 360', '1.5 kg', '3, 14, 15', '12 may road', 'may']) {
    assert.deepEqual([typeOf([cell]), spellingsOf([cell])], ['text', [[cell]]]);
  }
});

test('placeholders are empty, except where they are plainly values', () => {
  const missing = ['N/A', 'NA', '-', 'null', 'None', 'unknown', '?', '#N/A', '0000-00-00', '(blank)', 'NaN'];
  assert.deepEqual(spellingsOf(['Oslo', ...missing]), [['oslo', ...missing.map(() => null)]]);
  assert.deepEqual(spellingsOf(['DE', 'NA', 'FR', 'N/A']), [['de', 'na', 'fr', null]]);
  assert.deepEqual(spellingsOf(['+', '-']), [['+', '-']]);
  assert.deepEqual(spellingsOf(['Nan', 'Olive']), [['nan', 'olive']]);
});

test('yes and no read alike in any spelling, but letters that mean something else do not', () => {
  for (const cells of [
    ['Yes', 'no'],
    ['Y', 'N'],
    [true, false],
    ['T', 'F'],
    ['✓', '✗'],
    ['ja', 'Nein'],
    [1, 0],
  ]) {
    assert.deepEqual(spellingsOf([...cells, 'n/a']), [['1', '0', null]]);
  }
  assert.deepEqual(spellingsOf(['Yes', 'No', 'Maybe']), [['1', '0', 'maybe']]);
  assert.deepEqual(spellingsOf(['yes', 'no'], 'text'), [['yes', 'no']]);
  for (const cells of [['f'], ['m', 'f'], ['n', 's'], ['no', 'se'], ['f', 'j', 'y', 'n', 'w', 'c']]) {
    assert.deepEqual(spellingsOf(cells), [cells]);
  }
});

test('a blank box means no in a row that has a tick', () => {
  const records = [{ tea: 'x', milk: '' }, { milk: '✓' }, { name: 'Ann' }];
  assert.deepEqual(
    readAll({ records }).map(({ spellings }) => spellings),
    [
      ['1', '0', null],
      ['0', '1', null],
      [null, null, 'ann'],
    ],
  );
});

test('two marks in one column are two answers', () => {
  const records = [
    { tea: '✓', milk: 'x' },
    { tea: 'x', milk: '✓' },
  ];
  assert.deepEqual(
    readAll({ records }).map(({ distinct }) => distinct),
    [2, 2],
  );
});

const dot = { width: 1, height: 1, data: Uint8Array.of(1, 2, 3, 255) };

test('a cell may be an embedding or a picture', () => {
  const set = { records: [{ vector: [1, 2] }, { photo: dot }, { vector: Float32Array.of(3, 4) }] };
  assert.deepEqual(columnTypes(set), { vector: 'embedding', photo: 'image' });
  const [vector, photo] = pack(set).columns;
  assert.deepEqual([...vector.matrix.data, ...vector.filled], [1, 2, 0, 0, 3, 4, 1, 0, 1]);
  assert.deepEqual([...photo.images.map(({ data }) => data[0]), ...photo.filled], [255, 1, 255, 0, 1, 0]);
});

test('`types` overrules what a column seems to hold', () => {
  assert.deepEqual(read(['007', 'n/a'], 'number')[0].values, [7, null]);
  assert.deepEqual(spellingsOf(['12.50', '4 March 1980'], 'text'), [['12.50', '4 march 1980']]);
  assert.deepEqual(columnTypes(table(['19791025'], 'number')), { cell: 'number' });
});

for (const [what, set, message, item] of [
  ['a ragged embedding', table([[1], [1, 2], [3, 4]]), /^a\.records\[0\]\.cell has length 1/, 0],
  ['an embedding that is not finite', table([[1], [NaN]]), /^a\.records\[1\]\.cell\[0\] must be a finite/, 1],
  ['a bad picture', table([dot, { ...dot, width: 2 }]), /^a\.records\[1\]\.cell\.data has 4 bytes/, 1],
  ['a list among strings', table([[1], 'x', 'y']), /^a\.records\[0\]\.cell is unlike the rest/, 0],
  ['an invalid Date', table(['x', new Date(NaN)]), /^a\.records\[1\]\.cell must be .* Invalid Date/, 1],
  ['text where a number is demanded', table([1, 1, 'x'], 'number'), /^a\.records\[2\]\.cell must be a number/, 2],
  ['text where a date is demanded', table(['soon'], 'date'), /^a\.records\[0\]\.cell must be a date/, 0],
  ['a list where text is demanded', table([null, [1]], 'text'), /^a\.records\[1\]\.cell must be of type 'text'/, 1],
  ['a table of placeholders', table(['N/A', '-']), /^a\.records has no usable column/, undefined],
]) {
  test(`refuses ${what}`, () => assert.throws(() => pack(set), { code: 'invalid-input', message, item }));
}

test('refuses a `types` entry that names no column or no type', () => {
  const code = 'invalid-option';
  assert.throws(() => pack({ ...table([1]), types: { cost: 'number' } }), { code, message: /types\.cost names no/ });
  assert.throws(() => pack(table([1], 'money')), { code, message: /^a\.types\.cell must be 'text' or/ });
});
