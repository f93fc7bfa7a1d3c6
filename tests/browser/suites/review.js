import assert from 'node:assert/strict';
import { partnersIn } from '../demo-page.js';
import { textFile, translatedDocuments } from '../planted-files.js';

export function reviewTests(itOnPage) {
  itOnPage('keeps every kind of decision through solving again, and undoes them', async (demo) => {
    const files = translatedDocuments(30);
    const { answer } = files;
    await demo.match(files);
    await demo.decide('a1.txt', 'Confirm');
    await demo.decide('a2.txt', 'Reject');
    await demo.decide('a3.txt', 'No partner');
    await demo.pairByHand('a4.txt', answer['a5.txt']);
    const amended = partnersIn(await demo.exportedTable('Pairs as CSV'));
    assert.deepEqual([amended['a2.txt'], amended['a4.txt'], amended['a5.txt']], ['', answer['a5.txt'], '']);

    await demo.solveAgain();
    assert.match(await demo.verdict.textContent(), /4 decisions/);
    const table = await demo.exportedTable('Pairs as CSV');
    const solved = partnersIn(table);
    assert.equal(Number(table.find(({ a }) => a === 'a1.txt').confidence), 1);
    assert.equal(solved['a1.txt'], answer['a1.txt']);
    assert.ok(solved['a2.txt'] && solved['a2.txt'] !== answer['a2.txt']);
    assert.equal(solved['a3.txt'], '');
    assert.equal(solved['a4.txt'], answer['a5.txt']);

    for (let step = 0; step < 4; step++) await demo.button('Undo').click();
    const undone = await demo.exportedTable('Pairs as CSV');
    assert.notEqual(Number(undone.find(({ a }) => a === 'a4.txt').confidence), 1, 'a withdrawn pair is not certain');
    await demo.solveAgain();
    assert.deepEqual(Object.fromEntries(await demo.rows()), answer);
  });

  itOnPage('reviews by keyboard, from the least sure pair down', async (demo) => {
    await demo.match(translatedDocuments(12));
    const confidenceOf = new Map(
      (await demo.exportedTable('Pairs as CSV')).map((row) => [row.a, Number(row.confidence)]),
    );
    const rows = await demo.rows();
    const confidences = rows.map(([a]) => confidenceOf.get(a));
    assert.deepEqual(
      confidences,
      confidences.toSorted((first, second) => first - second),
    );

    for (const key of ['c', 'r', 'ArrowDown', 'c', 'c', 'Control+z']) await demo.list.press(key);
    await demo.show('Decided (3)');
    assert.deepEqual(await demo.rows(), [rows[0], rows[1], rows[3]]);
    assert.deepEqual(await demo.list.locator('.badge').allTextContents(), ['Confirmed', 'Rejected', 'Confirmed']);
  });

  itOnPage('finds pairs by their text, and lists the unmatched', async (demo) => {
    const { a, b } = translatedDocuments(12);
    await demo.match({ a, b: b.slice(0, 9) });
    await demo.search.fill(String(a[7].buffer).slice(20, 50).toUpperCase());
    assert.deepEqual(
      (await demo.rows()).map(([name]) => name),
      ['a7.txt'],
    );
    await demo.search.fill('');
    await demo.show('Unmatched (3)');
    assert.deepEqual(
      (await demo.rows()).map(([, partner]) => partner),
      Array(3).fill('No partner'),
    );
  });

  itOnPage('finds a name whose accents macOS has decomposed', async (demo) => {
    const name = 'café.txt'.normalize('NFD');
    const { a, b } = translatedDocuments(6);
    await demo.match({ a: [{ ...a[0], name }, ...a.slice(1)], b });
    await demo.search.fill('CAFÉ'.normalize('NFC'));
    assert.deepEqual(
      (await demo.rows()).map(([found]) => found),
      [name],
    );
  });

  itOnPage('loses no decision to a cancelled run, a failed run or an unreadable file', async (demo) => {
    await demo.match({ a: [textFile('one.txt', 'one')], b: [textFile('eins.txt', 'eins')] });
    await demo.button('Reject').click();
    await demo.cancelNextRun();
    await demo.button('Solve again').click();
    await demo.waitForStatus('Cancelled');
    await demo.button('Solve again').click();
    await demo.waitForStatus('Failed');
    demo.page.once('dialog', (dialog) => dialog.accept());
    await demo.choose('B', [textFile('broken.png', 'not a picture')]);
    await demo.zone('B').getByRole('alert').waitFor();
    assert.match(await demo.list.textContent(), /one\.txt.*eins\.txt.*Rejected/);

    await demo.button('Undo').click();
    await demo.solveAgain();
  });

  itOnPage('asks before unsaved decisions are lost, and not once they are exported', async (demo) => {
    const asked = [];
    demo.page.on('dialog', (dialog) => {
      asked.push(dialog.type());
      return dialog.dismiss();
    });
    await demo.match(translatedDocuments(12));
    await demo.button('Confirm').click();
    await Promise.all([demo.page.waitForEvent('dialog'), demo.button('Animals and their negatives').click()]);
    await Promise.all([demo.page.waitForEvent('dialog'), demo.page.evaluate(() => location.reload())]);
    assert.deepEqual(asked, ['confirm', 'beforeunload']);
    await demo.list.getByText('Confirmed').waitFor();

    await demo.exported('Pairs as CSV');
    await demo.page.reload();
    assert.equal(asked.length, 2);
  });

  itOnPage('takes up exported decisions again', async (demo) => {
    const files = translatedDocuments(12);
    await demo.match(files);
    await demo.decide('a1.txt', 'Reject');
    await demo.decide('a2.txt', 'No partner');
    await demo.pairByHand('a4.txt', files.answer['a5.txt']);
    await demo.show('Decided (3)');
    const decided = await demo.rows();
    const saved = await demo.exported('Pairs as JSON');

    await demo.page.reload();
    await demo.match(files);
    await demo.page.getByLabel('Load decisions').setInputFiles(textFile('pairs.json', saved));
    await demo.show('Decided (3)');
    assert.deepEqual(await demo.rows(), decided);
  });
}
