import assert from 'node:assert/strict';
import { greatest, sum } from 'd3-array';
import { docxOf, pdfOf, zipOf } from '../../files/support/make.js';
import { partnersIn } from '../demo-page.js';
import { asFolder, contentsOf, mirroredImages, textFile, translatedDocuments } from '../planted-files.js';

export function fileTests(itOnPage) {
  itOnPage('takes documents from upload to exported pairs and candidates', async (demo) => {
    const files = translatedDocuments(30);
    await demo.match(files);
    assert.deepEqual(Object.fromEntries(await demo.rows()), files.answer);
    assert.equal(await demo.page.getByRole('alert').count(), 0);
    assert.doesNotMatch(await demo.verdict.textContent(), /of 30 right/);

    const table = await demo.exportedTable('Pairs as CSV');
    assert.deepEqual(table.columns, ['a', 'b', 'confidence']);
    assert.deepEqual(partnersIn(table), files.answer);
    const json = JSON.parse(await demo.exported('Pairs as JSON'));
    assert.deepEqual(partnersIn(json.pairs), files.answer);
    const candidates = await demo.exportedTable('Candidates as CSV');
    assert.deepEqual(candidates.columns, ['a', 'b', 'weight']);
    assert.deepEqual(partnersIn(candidates.toReversed()), files.answer);
  });

  itOnPage('takes dropped images from upload to exported pairs and weights', async (demo) => {
    const { a, b, answer } = await mirroredImages(30);
    await demo.drop('A', a);
    await demo.drop('B', b);
    await demo.waitForPairs(30);
    assert.deepEqual(partnersIn(await demo.exportedTable('Pairs as CSV')), answer);

    const weights = await demo.exportedTable('Soft matrix as CSV');
    const [corner, ...namesB] = weights.columns;
    assert.equal(weights.length, 30);
    for (const row of weights) {
      assert.ok(Math.abs(sum(namesB, (name) => row[name]) - 1) < 0.01);
      assert.equal(
        greatest(namesB, (name) => Number(row[name])),
        answer[row[corner]],
      );
    }
  });

  itOnPage('reads a dropped folder as Windows and macOS save it, and a zip', async (demo, context) => {
    // Chromium lists a folder 100 files at a time.
    const { a, b, answer } = translatedDocuments(110);
    const saved = a.map(({ name, buffer }) => textFile(name, `\uFEFF${String(buffer).replaceAll(' ', '\r\n')}`));
    await demo.dropFolder('A', await asFolder(context, [...saved, textFile('.DS_Store', 'Bud1')]));
    const zip = zipOf(contentsOf(b));
    await demo.choose('B', [{ name: 'B.ZIP', mimeType: 'application/zip', buffer: Buffer.from(zip) }]);
    await demo.waitForPairs(110);
    assert.deepEqual(Object.fromEntries(await demo.rows()), answer);
  });

  itOnPage('reads PDF and Word files with what the site itself serves', async (demo) => {
    await demo.pairAll();
    await demo.match({
      a: [textFile('letter.pdf', pdfOf(['Printed words']))],
      b: [textFile('letter.docx', docxOf(['Typed words']))],
    });
    assert.match(await demo.list.textContent(), /Printed words.*Typed words/);
  });

  itOnPage('tells apart equal names in different dropped folders', async (demo, context) => {
    const twins = [textFile('old/page.txt', 'one text'), textFile('new/page.txt', 'another text')];
    await demo.dropFolder('A', await asFolder(context, twins));
    await demo.zone('A').getByText('old/page.txt').waitFor();
    await demo.zone('A').getByText('new/page.txt').waitFor();
  });

  itOnPage('names the broken file in a mixed folder, and goes on with the rest', async (demo, context) => {
    const { a, b, answer } = await mirroredImages(12);
    const broken = { name: 'broken.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') };
    await demo.choose('A', [broken]);
    assert.match(await demo.zone('A').getByRole('alert').textContent(), /broken\.png/);

    const folder = await asFolder(context, [broken, ...a, textFile('notes.txt', 'a stray note')]);
    await demo.page.getByLabel('Folder for Set A').setInputFiles(folder);
    await demo.choose('B', b);
    await demo.waitForPairs(12);
    const leftOut = await demo.zone('A').getByRole('listitem').allTextContents();
    assert.deepEqual(leftOut.map((line) => line.split(':')[0]).sort(), ['broken.png', 'notes.txt']);
    assert.deepEqual(Object.fromEntries(await demo.rows()), answer);
  });

  itOnPage('matches pasted lines with the lines of one file', async (demo) => {
    const { a, b, answer } = translatedDocuments(30);
    const lines = (files) => files.map(({ buffer }) => buffer).join('\n');
    await demo.button('Paste for Set A').click();
    await demo.page.getByLabel('Text to match').fill(lines(a));
    await demo.button('Use this text').click();
    await demo.choose('B', [textFile('all.txt', lines(b))]);
    await demo.zone('B').getByLabel('Read as').selectOption({ label: 'A document a line' });
    await demo.waitForPairs(30);
    const fileOnLine = (files, name) => files[Number(name.match(/\d+/)) - 1].name;
    const found = (await demo.rows()).map(([first, second]) => [fileOnLine(a, first), fileOnLine(b, second)]);
    assert.deepEqual(Object.fromEntries(found), answer);
  });

  itOnPage('matches a table of vectors with a distance matrix', async (demo) => {
    const points = Array.from({ length: 20 }, (_, index) => [index ** 1.5, (index * 37) % 23]);
    const named = points.map((point, index) => ({ name: `p${index}`, point }));
    const reordered = named.map((_, index) => named[(index * 7 + 3) % 20]);
    const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);
    const table = (rows) => [textFile('table.csv', rows.map((row) => row.join()).join('\n'))];
    await demo.choose('A', table([['name', 'x', 'y'], ...named.map(({ name, point }) => [name, ...point])]));
    await demo.choose(
      'B',
      table([
        ['name', ...reordered.map(({ name }) => name)],
        ...reordered.map(({ name, point }) => [name, ...reordered.map((other) => distance(point, other.point))]),
      ]),
    );
    await demo.zone('B').getByLabel('Read as').selectOption({ label: 'A distance matrix' });
    await demo.zone('B').getByText('Distances of 20 items').waitFor();
    await demo.waitForPairs(20);
    assert.deepEqual(
      (await demo.rows()).filter(([first, second]) => first !== second),
      [],
    );
  });

  itOnPage('keeps markup and formulas as text, in the page and in spreadsheets', async (demo) => {
    const markup = '<img src=x class=injected>.txt';
    const formula = '=1+2,"3".txt';
    const text = '<b class=injected>bold';
    await demo.pairAll();
    await demo.match({ a: [textFile(markup, text)], b: [textFile(formula, 'plain')] });
    assert.deepEqual(await demo.rows(), [[markup, formula]]);
    assert.ok((await demo.list.textContent()).includes(text));
    await demo.heatmap.hover();
    assert.equal(await demo.page.locator('.injected').count(), 0);

    assert.deepEqual(partnersIn(await demo.exportedTable('Pairs as CSV')), { [markup]: `'${formula}` });
    assert.equal((await demo.exportedTable('Soft matrix as CSV')).columns[1], `'${formula}`);
    assert.deepEqual(partnersIn(JSON.parse(await demo.exported('Pairs as JSON')).pairs), { [markup]: formula });
  });
}
