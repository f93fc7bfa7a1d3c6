import assert from 'node:assert/strict';
import { DOMParser } from 'linkedom';
import { csvFile, translate, translatedDocuments } from '../planted-files.js';

export function learnedTests(itOnPage) {
  itOnPage('marks the supporting terms in both texts, and exports the glossary and a TMX file', async (demo) => {
    const files = translatedDocuments(60);
    await demo.match(files);
    const inspector = demo.page.getByRole('region', { name: 'Review' });
    const terms = inspector.getByRole('list', { name: 'Supporting terms' }).getByRole('listitem');
    await demo.list.press('End');
    await terms.first().waitFor();
    const pairs = (await terms.allTextContents()).map((text) => text.split(' ↔ '));
    assert.equal(translate(pairs[0][0]), pairs[0][1]);
    for (const side of [0, 1]) {
      const marked = await inspector.locator('.content').nth(side).locator('mark').allTextContents();
      assert.deepEqual(new Set(marked), new Set(pairs.map((pair) => pair[side])));
    }

    const surest = (await demo.exportedTable('Glossary as CSV')).slice(0, 20);
    assert.equal(surest.filter(({ a, b }) => translate(a) === b).length, 20);

    await demo.decide('a1.txt', 'Reject');
    await demo.page.getByLabel('Language of A').fill('not a code');
    await demo.button('Pairs as TMX').click();
    await demo.alert('“Language of A” must be a language code').waitFor();
    await demo.page.getByLabel('Language of A').fill('fi');
    await demo.page.getByLabel('Language of B').fill('FI');
    await demo.button('Pairs as TMX').click();
    await demo.alert('“Language of B” is the same language as “Language of A”').waitFor();
    await demo.page.getByLabel('Language of B').fill('ru');
    const memory = new DOMParser().parseFromString(String(await demo.exported('Pairs as TMX')), 'text/xml');
    const units = [...memory.querySelectorAll('tu')].map((unit) => [...unit.querySelectorAll('tuv')]);
    assert.equal(units.length, 59);
    for (const [first, second] of units) {
      assert.deepEqual([first.getAttribute('xml:lang'), second.getAttribute('xml:lang')], ['fi', 'ru']);
      assert.equal(translate(first.querySelector('seg').textContent), second.querySelector('seg').textContent);
    }
  });

  itOnPage(
    'lets the review go on while no reasons arrive',
    async (demo) => {
      await demo.match(translatedDocuments(12));
      const rows = await demo.rows();
      await demo.page.waitForFunction(() => window.withheld);
      for (const key of ['ArrowDown', 'c', 'ArrowDown']) await demo.list.press(key);
      assert.deepEqual(await demo.namesIn(demo.selected), rows[3]);
      await demo.page.getByText('Looking for reasons').waitFor();
      await demo.solveAgain();
      await demo.verdict.getByText('builds on 1 decision').waitFor();
    },
    {
      prepare: () => {
        const { postMessage } = Worker.prototype;
        Worker.prototype.postMessage = function (request, transfer) {
          if (request.job?.task === 'explain') window.withheld = true;
          else postMessage.call(this, request, transfer);
        };
      },
    },
  );

  itOnPage("exports records joined with their partners' columns", async (demo) => {
    const towns = ['Ashwick', 'Corrow', 'Dunmere'];
    await demo.pairAll();
    await demo.choose(
      'A',
      csvFile('a.csv', [['id', 'town', 'boats'], ...towns.map((town, at) => [`a${at}`, town, at])]),
    );
    await demo.choose(
      'B',
      csvFile('b.csv', [['id', 'port'], ...towns.toReversed().map((town, at) => [`b${at}`, town])]),
    );
    await demo.waitForPairs(3);
    const joined = await demo.exportedTable('Joined table as CSV');
    assert.deepEqual(
      joined.map((row) => [row['a.town'], row['a.boats'], row['b.port']]),
      towns.map((town, at) => [town, String(at), town]),
    );
  });
}
