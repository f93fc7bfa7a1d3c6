import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import { codesOf, docxOf, filesOf, pdfOf } from './support/make.js';

const read = (name, data, options) => readSet(filesOf({ [name]: data }), options);

async function readByName(...args) {
  const { names, set } = await read(...args);
  return Object.fromEntries(names.map((name, index) => [name, set.documents[index]]));
}

test('splits text by line or paragraph, whatever its line ends', async () => {
  const text = '\ufeffone\r\ntwo\r\n \r\nthree\r\n';
  assert.deepEqual(await readByName('a.txt', text), { 'a.txt': 'one\ntwo\n \nthree\n' });
  assert.deepEqual(await readByName('a.txt', text, { split: 'line' }), {
    'line 1': 'one',
    'line 2': 'two',
    'line 4': 'three',
  });
  assert.deepEqual(await readByName('a.txt', text, { split: 'paragraph' }), {
    'paragraph 1': 'one\ntwo',
    'paragraph 2': 'three',
  });
  const two = await readSet(filesOf({ 'a.txt': 'x', 'b.en': 'y' }), { split: 'line' });
  assert.deepEqual(two.names, ['a.txt: line 1', 'b.en: line 1']);
});

test('keeps only the visible text of HTML', async () => {
  const html = `<title>no</title><style>p{}</style><h1>Caf&eacute;</h1><script>no()</script><!-- no -->
    <p>un<b>broken</b><br>line<p hidden>no<img><i>no</i></p><div style="display: none">no</div><table><td>1<td>2`;
  assert.deepEqual(await readByName('a.html', html), { 'a.html': 'Café\n\nunbroken\nline\n\n1 2' });
});

test('reads PDF and Word files, and names those without readable text', async () => {
  const result = await readSet(
    filesOf({
      'a.pdf': pdfOf(['First page', 'Second page']),
      'b.docx': docxOf(['Grüße\nagain', 'A &lt; B']),
      'scan.pdf': pdfOf(['']),
      'broken.pdf': 'text',
      'broken.docx': 'text',
    }),
  );
  assert.deepEqual(result.set.documents, ['First page\n\nSecond page', 'Grüße\nagain\n\nA < B']);
  assert.deepEqual(codesOf(result), {
    'scan.pdf': 'no-text',
    'broken.pdf': 'unreadable',
    'broken.docx': 'unreadable',
  });
});

const [FIRST, SECOND] = ['The first, with a comma in it.', 'The second of the two documents.'];

for (const [name, text] of Object.entries({
  'plain.csv': `id,text\n7,"${FIRST}"\nq,${SECOND}\n`,
  'saved.csv': `\ufeffMy pages;\r\n;\r\nID;Text\r\n7;${FIRST}\r\n;\r\nq;${SECOND}\r\n`,
  'unknown-heading.tsv': `name\tSatz\n7\t${FIRST}\nq\t${SECOND}`,
  'records.jsonl': `{"id":7,"text":"${FIRST}"}\n\n{"text":"${SECOND}","id":"q","tags":[]}\n`,
})) {
  test(`finds the names and the text in ${name}`, async () => {
    assert.deepEqual(await readByName(name, text), { 7: FIRST, q: SECOND });
  });
}

test('keeps the first row of a table without a header, and the commas of a lone column', async () => {
  assert.deepEqual(await readByName('a.tsv', `p\t${FIRST}\nq\t${SECOND}`), { p: FIRST, q: SECOND });
  assert.deepEqual(await readByName('a.csv', 'text\na, b\nc, d'), { 'item 1': 'a, b', 'item 2': 'c, d' });
});

test('asks which of two text columns to read', async () => {
  const table = `en,de\n${SECOND},Das zweite der beiden Dokumente.\n`;
  await assert.rejects(read('a.csv', table, { as: 'documents' }), { code: 'ambiguous', message: /"en", "de"/ });
  assert.deepEqual((await read('a.csv', table, { column: 'EN' })).set.documents, [SECOND]);
  await assert.rejects(read('a.csv', table, { column: 'fr' }), { message: /no column "fr"/ });
});

test('names the rows that it leaves out', async () => {
  const lines = await read('a.jsonl', '{"text":"a"}\n{broken\n{"text":null}');
  assert.deepEqual(codesOf(lines), { 'a.jsonl: line 2': 'invalid-row', 'a.jsonl: line 3': 'empty' });
  await assert.rejects(read('a.csv', 'id,text\n1,a\n2,"b\n3,c'), { code: 'invalid-table', message: /Row 3/ });
});

test('loses nothing in a table too long to parse in one step', async () => {
  const texts = Array.from({ length: 9000 }, (_, row) => `"${row}",\n${'word '.repeat(row % 90)}end`);
  const rows = texts.map((text, row) => `${row},"${text.replaceAll('"', '""')}"`);
  assert.deepEqual((await read('a.csv', ['id,text', ...rows].join('\n'))).set.documents, texts);
});

test('keeps the quotation marks of a .tsv whose cells are not quoted', async () => {
  const texts = ['"Stop" he said, and left', 'plain words', 'a box of 5" nails', '"never closed'];
  const table = `id\ttext\r\n${texts.map((text, row) => `${row}\t${text}\r\n`).join('')}`;
  const { set, skipped } = await read('plain.tsv', table);
  assert.deepEqual([set.documents, skipped], [texts, []]);

  const cutShort = 'id\ttext\n1\tone\n2\t"two\nlines, and the file ends';
  await assert.rejects(read('quoted.tsv', cutShort), { code: 'invalid-table', message: /Row 3/ });
});
