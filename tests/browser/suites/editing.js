import assert from 'node:assert/strict';
import { csvFile, mirroredImages, overlappingTables, textFile, translatedDocuments } from '../planted-files.js';

export function editingTests(itOnPage) {
  itOnPage('says what an addition did, and puts a removed item back with its file', async (demo) => {
    const { a } = translatedDocuments(14);
    await demo.choose('A', a);
    await demo.choose('A', textFile('empty.txt', ''));
    await demo.page.getByText('Added nothing to Set A: 1 file left out.').waitFor();
    await demo.choose('A', a.slice(0, 2));
    await demo.alert('Set A already has these files').waitFor();
    await demo.choose('A', (await mirroredImages(20)).a);
    await demo.alert('The set is as it was').filter({ hasText: 'holds documents' }).waitFor();
    await demo.zone('A').getByText('14 documents').waitFor();

    await demo.button('Contents of Set A').click();
    await demo.button('Remove a0.txt').click();
    await demo.zone('A').getByText('13 documents').waitFor();
    await demo.choose('A', a.slice(0, 1));
    await demo.zone('A').getByText('14 documents').waitFor();
  });

  itOnPage('removes an item, a file and a whole set, and undoes each', async (demo) => {
    const { a, b } = translatedDocuments(12);
    const table = (name, files) => csvFile(name, [['id', 'text'], ...files.map(({ name, buffer }) => [name, buffer])]);
    // Seven documents against twelve are too few to tell which have a partner.
    await demo.pairAll();
    await demo.choose('A', [table('first.csv', a.slice(0, 8)), table('second.csv', a.slice(8))]);
    await demo.choose('B', b);
    await demo.waitForPairs(12);
    for (const name of ['a2.txt', 'a5.txt', 'a9.txt']) await demo.decide(name, 'Confirm');
    const decided = await demo.decided();

    await demo.button('Contents of Set A').click();
    await demo.button('Remove first.csv: a2.txt').dblclick();
    await demo.page.getByText('Kept 1 decision for when the items are back').waitFor();
    await demo.waitForPairs(11);
    await demo.button('2 files').click();
    await demo.button('Remove second.csv').click();
    await demo.waitForPairs(7);
    assert.deepEqual(await demo.decided(), [decided[1]]);
    await demo.button('Clear Set B').click();
    await demo.waitForStatus('as soon as the files are in');

    await demo.reload();
    for (let edit = 0; edit < 3; edit++) await demo.button('Undo this edit').click();
    await demo.waitForPairs(12);
    assert.deepEqual(await demo.decided(), decided);
  });

  itOnPage('removes a table though only a file that was left out remains', async (demo) => {
    await demo.choose('A', [overlappingTables(4).a, textFile('notes.xyz', 'A note')]);
    await demo.button('Contents of Set A').click();
    await demo.button('2 files').click();
    await demo.button('Remove members.csv').click();
    await demo.page.getByText('Removed members.csv from Set A.').waitFor();
  });

  itOnPage("asks before a sample takes the place of the user's sets, and can undo it", async (demo) => {
    await demo.match(translatedDocuments(12));
    assert.match(await demo.answer(false, () => demo.button('Catalogues').click()), /in place of your sets/);
    await demo.zone('A').getByText('12 documents').waitFor();
    await demo.answer(true, () => demo.button('Catalogues').click());
    await demo.waitForPairs(60);
    await demo.button('Undo this edit').click();
    await demo.waitForPairs(12);
  });

  itOnPage('keeps pasted text that is not yet used', async (demo) => {
    const field = demo.page.getByLabel('Text to match');
    await demo.button('Paste for Set A').click();
    await field.fill('one\ntwo');
    for (const name of ['Paste for Set A', 'Layout', 'Match two sets', 'Catalogues']) await demo.button(name).click();
    await demo.waitForStatus('Found');
    await demo.reload();
    assert.equal(await field.inputValue(), 'one\ntwo');
  });

  itOnPage('shows the way of reading that is in force after one fails, and scrolls a long list', async (demo) => {
    await demo.choose('A', translatedDocuments(60).a);
    await demo.zone('A').getByText('60 documents').waitFor();
    await demo.pick('A', 'Read as', 'Images');
    await demo.alert('The set is as it was').waitFor();
    assert.equal(await demo.picked('A', 'Read as'), 'Automatic');

    await demo.button('Contents of Set A').click();
    await demo.button('Remove a0.txt').hover();
    await demo.page.mouse.wheel(0, 10_000);
    await demo.button('Remove a59.txt').waitFor();
    assert.equal(await demo.button('Remove a0.txt').count(), 0);
  });
}
