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

  itIn(
    'Match',
    'shows the types and partners of columns, takes another type, and weighs each column of a pair',
    async (tab) => {
      const [setA, setB] = ['A', 'B'].map((side) => `[aria-label="Set ${side}"]`);
      const partners = async () => (await tab.texts(`${setA} .partners`)).map((text) => text.split(',')[0]);
      await tab.match(overlappingTables(40));
      assert.deepEqual([await tab.picked('Type of name'), await tab.picked('Type of fee')], ['Text', 'Number']);
      assert.deepEqual(await partners(), ['↔ payer', '↔ place', '↔ paid']);

      // Every fourth person pays from abroad.
      await tab.fill('Search the pairs', 'abroad');
      await tab.until(() => document.querySelectorAll('.fields .weight').length === 3);
      const ways = await tab.page.$$eval('.fields tr', (rows) =>
        rows.map((row) => [row.querySelector('.muted').textContent, row.querySelector('.weight').dataset.way]),
      );
      assert.deepEqual(Object.fromEntries(ways), { name: 'for', town: 'against', fee: 'for' });
      assert.deepEqual((await tab.texts('.fields mark')).slice(1), ['abroad'], 'only the two towns differ');

      await tab.pick('Type of paid', 'Date', setB);
      await tab.sees('Took “paid” of Set B as dates');
      await tab.sees('“paid” of “b0” in Set B (payers.csv) must be a date, as the type chosen for its column says');
      assert.notEqual((await partners())[2], '↔ paid');
      await tab.pick('Type of paid', 'Text', setB);
      await tab.solved('Found 40 pairs');
      await tab.reload();
      assert.equal(await tab.picked('Type of paid'), 'Text');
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
