// Text stays whole, and titles and footers are not items.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { linesOf, placesOf, readOne, rowsOf, SENTENCES } from './support/tables.js';

test('keeps the commas of a lone column of sentences', async () => {
  const texts = SENTENCES.map((text, row) => text + ', and so on'.repeat(row));
  assert.deepEqual((await readOne('t.csv', texts.join('\n'))).set.documents, texts);
});

test('refuses text that was cut at its commas, naming the row', async () => {
  for (const table of [
    `id,text\n${linesOf((text, row) => `${row},${text},${text}`)}`,
    `id,text,label\n${linesOf((text, row) => `${row},${text}${row ? '' : ', and so on'},good`)}`,
    `ref,note\n${linesOf((text, row) => `n${row},${text}, and so on`)}`,
    `ref,note\n${linesOf((text, row) => `n${row},${text}, and so on, and on, and on`)}`,
    `id,text\n${linesOf((text, row) => `${row},${text} with 1,200 others`)}`,
    `id, text\n${linesOf((text, row) => `${row}, ${text}${row < 3 ? ', and so on' : ''}`)}`,
    'name,x,y\np,1,5,2,5\nq,3,25,4,5',
    'weight\n1,5\n2,25',
  ]) {
    await assert.rejects(readOne('t.csv', table), { code: 'invalid-table', message: /row 2 has \d cells/ }, table);
  }
});

test('names the line of a stray quotation mark, whatever the other columns hold', async () => {
  const table =
    'name,size,town\nPipe,"long,Elsby\nRope,thin,Corrow\nNet,wide,Elsby\nPlank,36",Ashwick\nOar,short,Elsby';
  await assert.rejects(readOne('t.csv', table), { code: 'invalid-table', message: /line 2\b/ });
  const { set } = await readOne('t.csv', 'name,address\nAnn,"1 Quay Road\nElsby, Kent\nUK, Europe"\nBo,Corrow');
  assert.equal(set.records[0].address, '1 Quay Road\nElsby, Kent\nUK, Europe');
});

test('two stray quotation marks do not swallow the rows between them', async () => {
  const texts = ['plain', '"Slow is painted on it', 'between', 'a plank of 36"', 'last'];
  const table = (line) => ['text', ...texts].map((text, row) => line(row ? `w${row}` : 'id', text)).join('\n');
  assert.deepEqual(
    (
      await readOne(
        't.tsv',
        table((id, text) => `${id}\t${text}`),
      )
    ).set.documents,
    texts,
  );
  assert.deepEqual(
    (
      await readOne(
        't.tsv',
        table((id, text) => `${text}\t${id}`),
      )
    ).set.documents,
    texts,
  );
  await assert.rejects(
    readOne(
      't.csv',
      table((id, text) => `${id},${text}`),
    ),
    { code: 'invalid-table', message: /Row 3/ },
  );
  const letter = await readOne('t.tsv', 'id\ttext\n1\t"Dear Ann\nitem\tprice"\n2\tok');
  assert.deepEqual(letter.set.documents, ['Dear Ann\nitem\tprice', 'ok']);
});

const TABLES = {
  'id,text': linesOf((text, row) => `${'PQRS'[row]}1,${text}`),
  'Nr,Beschreibung': linesOf((text, row) => `${'PQRS'[row]}1,${text}`),
  'name,value': 'P1,1\nQ1,2\nR1,7\nS1,2',
  'plot,apples,pears': 'P1,1,2\nQ1,3,9\nR1,4,4\nS1,0,1',
  'plot,2022,2023,2024': 'P1,1,2,3\nQ1,3,9,1\nR1,4,4,4\nS1,0,1,5',
  'firm,town,trade': 'P1,Elsby,nets\nQ1,Corrow,rope\nR1,Ashwick,tar\nS1,Brindle,oars',
};

for (const [header, body] of Object.entries(TABLES)) {
  test(`finds ${header} below any title, and names the title`, async () => {
    const plain = await readOne('t.csv', `${header}\n${body}`);
    assert.deepEqual([plain.names, plain.skipped], [['P1', 'Q1', 'R1', 'S1'], []]);
    for (const title of ['2024', 'Harbour survey', 'Harbour survey,Spring term', 'Survey,2024']) {
      const padding = ','.repeat(header.split(',').length - title.split(',').length);
      for (const top of [title, title + padding, `${title}${padding}\n`]) {
        const result = await readOne('t.csv', `${top}\n${header}\n${body}`);
        assert.deepEqual([result.set, result.names, placesOf(result)], [plain.set, plain.names, ['row 1']], top);
      }
    }
  });
}

test('an odd first row does not take the place of the header', async () => {
  const counts = await readOne('t.csv', 'town,people\nElsby,unknown\nCorrow,40\nAshwick,75');
  assert.deepEqual([counts.tables[0].headings, placesOf(counts)], [['town', 'people'], []]);
  const notes = await readOne('t.csv', `ref,note\nmisc,Other things\n${linesOf((text, row) => `A${row},${text}`)}`);
  assert.deepEqual([notes.names[0], notes.skipped], ['misc', []]);
});

const PLOTS = 'plot,apples,pears\nA,1,2\nB,3,9\nC,4,4\n';

for (const [footer, places] of [
  ['Average,2.67,5', ['row 5']],
  ['mean,2.67,5', ['row 5']],
  ['Mittelwert,2.67,5', ['row 5']],
  ['Average of all plots,2.7,5', ['row 5']],
  [',8,15', ['row 5']],
  ['```', ['row 5']],
  ['\nTotal,8,15\nMax,4,9\nSource: the farm', ['row 6', 'row 7', 'row 8']],
  ['plot,apples,pears', ['row 5']],
]) {
  test(`leaves out the footer ${JSON.stringify(footer)}`, async () => {
    for (const as of ['vectors', 'records']) {
      const result = await readOne('t.csv', PLOTS + footer, { as });
      assert.deepEqual([result.names, placesOf(result)], [['A', 'B', 'C'], places]);
    }
  });
}

test('keeps a last row that only sounds like a summary', async () => {
  for (const name of ['Max', 'mean', 'Total Oil', 'Total'])
    assert.equal((await readOne('t.csv', `${PLOTS}${name},2,2`)).names[3], name);
  assert.equal((await readOne('t.csv', 'part,count\nNut,1\nWasher,1\nTotal,1')).names[2], 'Total');
  const reviews = await readOne('t.csv', `text,stars\n${linesOf((text) => `${text},5`)}\nAverage,3`);
  assert.equal(reviews.set.records[4].text, 'Average');
});

test("reads R's tables, with or without quotation marks", async () => {
  for (const [name, text, names] of [
    ['t.txt', '"x" "y"\n"red clover" 1.5 2\n"yarrow" 3 4\n', ['red clover', 'yarrow']],
    ['t.txt', 'x y\nclover 1.5 2\nyarrow 3 4\nsorrel 1 NA\n', ['clover', 'yarrow']],
    ['t.txt', '"x" "y"\n1.5 2\n3 4\n', ['item 1', 'item 2']],
    ['t.txt', '1,5 2,0\n3,0 4,0\n', ['item 1', 'item 2']],
    ['t.tsv', '"name"\t"x"\t"y"\n"1"\t"p"\t1.5\t2\n"2"\t"q"\t3\t4\n', ['p', 'q']],
    ['t.csv', '"";"x";"y"\n"p";1,5;2\n"q";3;4\n', ['p', 'q']],
  ]) {
    const result = await readOne(name, text);
    assert.deepEqual([rowsOf(result.set.vectors).flat(), result.names], [[1.5, 2, 3, 4], names], text);
  }
  const quoted = await readOne('t.txt', '"id" "text"\n"1" "a" "say \\"hi\\", twice"\n"2" "b" "no"\n');
  assert.deepEqual(quoted.set.documents, ['say "hi", twice', 'no']);
});

test('a .txt file is a document unless it is alone and plainly a table', async () => {
  for (const text of [
    '\tIt was dark.\n\tRain fell.\n\tWe left.',
    'Chapter 1\nChapter 2\nChapter 3',
    '"Hi" "there"\nshe said to me',
  ]) {
    assert.deepEqual((await readOne('t.txt', text)).set, { documents: [text] });
  }
  assert.deepEqual((await readOne('t.txt', '1 2\n3 4', { as: 'documents' })).set, { documents: ['1 2\n3 4'] });
});

test('reads losses as accounts write them, and full-width digits', async () => {
  const { set } = await readOne('t.csv', 'x,y\n(18.5),２４．５\n3-,(7)\n1,1');
  assert.deepEqual(rowsOf(set.vectors).flat(), [-18.5, 24.5, -3, -7, 1, 1]);
});
