import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { overlappingTables } from '../planted-files.js';
import { restoreRecords } from '../stored-records.js';

/** The database of the first release after work in each mode, with what that release exported from it. */
const RELEASED = readFileSync(new URL('../../released/fixtures/workspace.json', import.meta.url), 'utf8');

export function storageTests(itIn) {
  itIn('Match', 'asks the browser to keep its storage, and says if that is declined', async (tab) => {
    await tab.page.evaluate(() => {
      navigator.storage.persist = async () => {
        window.asked = true;
        return false;
      };
    });
    await tab.choose('Set A', overlappingTables(4).a);
    await tab.sees('It may be cleared in time');
    assert.equal(await tab.page.evaluate(() => window.asked), true);
  });

  itIn(
    'Match',
    'opens the fuller review after a key in an older tab, and offers the other',
    async (first, { newTab, leave }) => {
      await first.match(overlappingTables(12));
      await first.saved();
      const older = await newTab();
      await older.sees('open in another tab');
      await first.page.bringToFront();
      await first.pick('Show', 'All');
      await first.keys('c', 'c', 'c');
      await first.hasDecisions(3);
      await first.saved();
      await leave();
      await older.page.bringToFront();
      await older.keys('r');
      await older.saved();
      await older.page.close();

      const later = await newTab();
      await later.hasDecisions(3);
      await later.sees('Another copy of this workspace has 1 decision');
      await Promise.all([later.page.waitForNavigation(), later.press('Open that copy')]);
      await later.hasDecisions(1);
    },
  );

  itIn('Match', 'opens a workspace of the first release whole, and goes on with it', async (tab, { leave, url }) => {
    const { exported } = JSON.parse(RELEASED);
    await leave();
    await tab.page.evaluate(restoreRecords, RELEASED);
    await tab.page.goto(url);
    await tab.solved('Found 7 pairs');
    const { pairs, decisions } = JSON.parse(await tab.exported('Pairs as JSON'));
    assert.deepEqual([pairs, decisions], [exported.pairs.pairs, exported.pairs.decisions]);
    assert.equal(await tab.picked('Encoding'), 'Western (Windows)');
    assert.equal(await tab.picked('Show'), 'To review (6)');
    assert.equal(await tab.page.$eval('textarea', ({ value }) => value), 'not yet used');
    await tab.press('Halves puzzle');
    await tab.hasDecisions(1);
    await tab.press('Layout');
    assert.equal(String(await tab.exported('Positions as CSV')), exported.layout);

    await tab.press('Match');
    await tab.keys('z', 'z', 'z');
    await tab.hasDecisions(0);
    await tab.press('Undo this edit');
    await tab.solved('Found 8 pairs');
    await tab.reload();
    await tab.pick('Read as', 'Automatic');
    await tab.sees('Read Set A in another way');
    await tab.solved('Found 8 pairs');
    await tab.sees('crème', '.preview');
  });
}
