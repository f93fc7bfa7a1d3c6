import assert from 'node:assert/strict';
import { partnersIn } from '../demo-page.js';
import { textFile, translatedDocuments } from '../planted-files.js';

export function reviewTests(itOnPage) {
  itOnPage('keeps every kind of decision through solving again, and undoes them', async (demo) => {
    const files = translatedDocuments(30);
    const { answer } = files;
    await demo.pairAll();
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

  itOnPage('finds pairs by their text, and by a name whose accents macOS has decomposed', async (demo) => {
    const { a, b } = translatedDocuments(12);
    const decomposed = 'café.txt'.normalize('NFD');
    await demo.match({ a: [{ ...a[0], name: decomposed }, ...a.slice(1)], b });
    await demo.search.fill(String(a[7].buffer).slice(20, 50).toUpperCase());
    assert.deepEqual(
      (await demo.rows()).map(([name]) => name),
      ['a7.txt'],
    );
    await demo.search.fill('CAFÉ'.normalize('NFC'));
    assert.deepEqual(
      (await demo.rows()).map(([found]) => found),
      [decomposed],
    );
  });

  itOnPage('loses no decision to a cancelled run, a failed run or an unreadable file', async (demo) => {
    await demo.pairAll();
    await demo.match({ a: [textFile('one.txt', 'one')], b: [textFile('eins.txt', 'eins')] });
    await demo.button('Reject').click();
    await demo.cancelNextRun();
    await demo.button('Solve again').click();
    await demo.waitForStatus('Cancelled');
    await demo.button('Solve again').click();
    await demo.alert('Your rejections leave an item with no possible partner').waitFor();
    await demo.pick('B', 'Read as', 'Images');
    await demo.zone('B').getByRole('alert').waitFor();
    assert.match(await demo.list.textContent(), /one\.txt.*eins\.txt.*Rejected/);

    await demo.button('Undo').click();
    await demo.button('Solve again').dblclick();
    await demo.waitForStatus('Found');
  });

  itOnPage(
    'takes the keys after any button, from the least sure pair down, and selects an undone pair again',
    async (demo) => {
      await demo.match(translatedDocuments(12));
      const rows = await demo.rows();
      const table = await demo.exportedTable('Pairs as CSV');
      assert.deepEqual(
        rows.map(([name]) => Number(table.find(({ a }) => a === name).confidence)),
        table.map(({ confidence }) => Number(confidence)).sort((first, second) => first - second),
      );
      await demo.button('Options').click();
      for (const key of ['ArrowDown', 'c', 'r']) await demo.page.keyboard.press(key);
      await demo.waitForDecisions(2);
      assert.deepEqual(await demo.namesIn(demo.selected), rows[3]);
      await demo.button('Undo').click();
      assert.deepEqual(await demo.namesIn(demo.selected), rows[2]);
      await demo.page.keyboard.press('Control+z');
      assert.deepEqual(await demo.namesIn(demo.selected), rows[1]);

      await demo.search.pressSequentially('crn');
      await demo.waitForDecisions(0);
    },
  );

  itOnPage('makes one decision of a double click, and of a held key', async (demo) => {
    await demo.match(translatedDocuments(12));
    await demo.button('Confirm').dblclick();
    assert.equal((await demo.decided()).length, 1);
    for (const [earlier, key] of ['c', 'Enter'].entries()) {
      await demo.show('To review');
      await demo.button('Confirm').focus();
      for (let repeat = 0; repeat < 4; repeat++) await demo.page.keyboard.down(key);
      await demo.page.keyboard.up(key);
      assert.equal((await demo.decided()).length, earlier + 2, key);
    }
  });

  itOnPage('marks the likely orphans of sets that partly overlap in one step', async (demo) => {
    const { a, b, answer } = translatedDocuments(72);
    const dropped = new Set(a.slice(0, 10).map(({ name }) => answer[name]));
    const kept = { a: a.slice(0, 62), b: b.filter(({ name }) => !dropped.has(name)) };
    await demo.pairAll();
    await demo.match(kept);
    await demo.page.getByRole('button', { name: /Mark \d+ likely orphans/ }).click();
    await demo.solveAgain();
    const table = await demo.exportedTable('Pairs as CSV');
    const pairs = table.filter((row) => row.a && row.b);
    assert.deepEqual(
      pairs.filter((row) => answer[row.a] !== row.b),
      [],
    );
    assert.ok(pairs.length >= 47, `only ${pairs.length} of the 52 true pairs are left`);
    await demo.button('Undo').click();
    await demo.waitForDecisions(0);
  });

  itOnPage('shows the part in which long names differ', async (demo) => {
    const { a, b } = translatedDocuments(6);
    const opening = 'Minutes of the annual general meeting of the harbour board, part ';
    await demo.match({ a: a.map((file, at) => ({ ...file, name: `${opening}${at}.txt` })), b });
    for (const place of [demo.selected, demo.page.getByRole('region', { name: 'Review' })]) {
      const name = place.locator('.name').first();
      await name.scrollIntoViewIfNeeded();
      const shown = await name.evaluate((element) => {
        const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
        const text = walker.lastChild();
        const digit = new Range();
        digit.setStart(text, text.length - 5);
        digit.setEnd(text, text.length - 4);
        const { right } = digit.getBoundingClientRect();
        return right <= element.getBoundingClientRect().right ? String(digit) : 'cut off';
      });
      assert.match(shown, /^\d$/);
    }
  });
}
