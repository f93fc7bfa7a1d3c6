import assert from 'node:assert/strict';
import { partnersIn } from '../demo-page.js';
import { mirroredImages, overlappingTables } from '../planted-files.js';

const pairsIn = async (tab) => partnersIn((await tab.exportedTable('Pairs as CSV')).filter(({ b }) => b));

export function reviewTests(itIn) {
  itIn(
    'Match',
    'accepts the sure pairs of tables that partly overlap, solves again, and loses no true pair',
    async (tab) => {
      const tables = overlappingTables(60, 20);
      await tab.match(tables);
      await tab.sees('This result is reliable');
      assert.deepEqual(await pairsIn(tab), tables.answer, 'a stranger is given no partner');

      const [, sure] = (await tab.texts('.accept'))[0].match(/Accept (\d+) sure pairs/);
      assert.ok(sure >= 30, `only ${sure} are sure`);
      await tab.press('Accept');
      await tab.hasDecisions(sure);
      await tab.press('Undo this', { within: '.inspector' });
      await tab.hasDecisions(0);
      await tab.press('Accept');
      await tab.solveAgain();
      await tab.sees(`builds on ${sure} decisions`);
      await tab.sees('This result is reliable');
      assert.deepEqual(await pairsIn(tab), tables.answer);

      await tab.pick('Show', 'Unmatched (40)');
      assert.ok((await tab.texts('[role=option]')).every((row) => row.includes('No partner')));
    },
  );

  itIn('Match', 'starts on the doubtful pairs, and has none left once they are decided', async (tab) => {
    const { a, b, answer } = await mirroredImages(12);
    // Nothing tells a picture from its copy.
    const twice = (files, index) => [...files, { ...files[index], name: `copy of ${files[index].name}` }];
    await tab.match({
      a: twice(a, 0),
      b: twice(
        b,
        b.findIndex(({ name }) => name === answer['a0.png']),
      ),
    });
    assert.equal(await tab.picked('Show'), 'Doubtful (2)');
    await tab.keys('c', 'c');
    await tab.sees('Nothing doubtful is left');
    await tab.pick('Show', 'Sure (13)');
  });

  itIn('Match', 'decides nothing by a key while the review is off screen, or a search shows nothing', async (tab) => {
    await tab.match(overlappingTables(12));
    await tab.page.setViewport({ width: 1280, height: 400 });
    await tab.page.evaluate(() => scrollTo(0, 0));
    await tab.page.keyboard.type('crn');
    await tab.page.setViewport({ width: 1280, height: 1100 });
    await tab.fill('Search the pairs', 'nobody at all');
    await tab.keys('c', 'r', 'n');
    await tab.press('Show all');
    await tab.keys('c');
    await tab.hasDecisions(1);
  });
}
