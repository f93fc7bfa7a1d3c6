// Records, short names, graphs, and items that share a partner.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { textFile } from '../planted-files.js';

const exampleText = (name) => readFileSync(new URL(`../../../examples/${name}`, import.meta.url), 'utf8');
const example = (name, more = '') => [textFile(name, exampleText(name) + more)];

const TWO_MORE_KETTLES = 'S-79,34.00,Larkfield,K200 steel kettle\nS-80,35.00,Larkfield,Cordless kettle K200\n';

const choosePairing = (demo, label) => demo.page.getByRole('combobox', { name: 'Pairing' }).selectOption({ label });

function comparedRows(demo) {
  const rows = demo.page.getByRole('table', { name: 'The two items compared' }).getByRole('row');
  return rows.evaluateAll((all) =>
    all.map((row) =>
      [...row.cells].slice(0, 2).map((cell) => [...cell.children].map((line) => line.textContent).join('\n')),
    ),
  );
}

export function kindTests(itOnPage) {
  itOnPage('solves the samples of records, short names and graphs', async (demo) => {
    for (const [title, contents] of [
      ['Catalogues', '60 records'],
      ['Country names', /2\d\d documents/],
      ['Many to one', '60 records'],
      ['Ferry routes', /60 nodes, \d+ directed edges/],
    ]) {
      await demo.button(title).click();
      await demo.zone('A').getByText(contents).waitFor();
      await demo.waitForStatus('Found');
      const [, right, total] = (await demo.verdict.textContent()).match(/(\d+) of (\d+) right/);
      assert.ok(right > 0.75 * total, `${title}: ${right} of ${total}`);
    }
  });

  itOnPage('sets records column against column, and reports the evidence and the overlap', async (demo) => {
    await demo.choose('A', example('shop.csv'));
    await demo.choose('B', example('supplier.csv'));
    await demo.waitForPairs(8);
    await demo.search.fill('limescale');
    assert.deepEqual(await demo.rows(), [['001', 'S-73']]);
    const row = (await comparedRows(demo)).find(([a]) => a.includes('name\nLarkfield K200 kettle'));
    assert.match(row[1], /title\nKettle K-200 cordless 1\.7 l/);
    assert.match(await demo.verdict.textContent(), /Evidence.*name and title.*True pairs, estimated\d/);
  });

  itOnPage('shows a node with its neighbours, by direction once the graphs are directed', async (demo) => {
    await demo.choose('A', example('ferries.csv'));
    await demo.choose('B', example('ferries-coded.csv'));
    await demo.waitForPairs(8);
    await demo.search.fill('Dunmere');
    assert.equal((await comparedRows(demo))[0][0], 'Joined to\nCorrow (9), Ashwick (5), Farholm (4)');
    const matched = demo.page.getByRole('list', { name: '3 of 3 neighbours matched' }).getByRole('listitem');
    assert.deepEqual((await matched.allTextContents()).sort(), [
      'Ashwick ↔ port 4',
      'Corrow ↔ port 1',
      'Farholm ↔ port 2',
    ]);

    const unlike = demo.page.getByText('Only one graph is directed');
    await demo.zone('A').getByLabel('Directed').check();
    await unlike.waitFor();
    await demo.zone('B').getByLabel('Directed').check();
    await unlike.waitFor({ state: 'detached' });
    await demo.waitForPairs(8);
    await demo.search.fill('Dunmere');
    assert.deepEqual(await comparedRows(demo), [
      ['To\nFarholm (4)', 'To\nport 2 (4)'],
      ['From\nCorrow (9), Ashwick (5)', 'From\nport 1 (9), port 4 (5)'],
    ]);
  });

  for (const [label, many, one] of [
    ['Many of A to one of B', 'a', 'b'],
    ['One of A to many of B', 'b', 'a'],
  ]) {
    itOnPage(`reviews and exports items that share a partner: ${label}`, async (demo) => {
      const kettles = async () =>
        (await demo.exportedTable('Pairs as CSV'))
          .filter((row) => row[one] === '001')
          .map((row) => row[many])
          .sort();
      await demo.choose(many.toUpperCase(), example('supplier.csv', TWO_MORE_KETTLES));
      await demo.choose(one.toUpperCase(), example('shop.csv'));
      await demo.waitForPairs(8);
      await demo.button('Options').click();
      await choosePairing(demo, label);
      await demo.waitForPairs(10);
      assert.equal((await demo.rows()).length, 10);
      assert.deepEqual(await kettles(), ['S-73', 'S-79', 'S-80']);

      await demo.decide('S-73', 'Confirm');
      assert.deepEqual(await kettles(), ['S-73', 'S-79', 'S-80'], 'one confirmation leaves the others standing');
      await demo.decide('S-79', 'Confirm');
      await demo.decide('S-80', 'No partner');
      await demo.solveAgain();
      assert.deepEqual(await kettles(), ['S-73', 'S-79']);

      const saved = await demo.exported('Pairs as JSON');
      for (let step = 0; step < 3; step++) await demo.button('Undo').click();
      await demo.page.getByLabel('Load decisions').first().setInputFiles(textFile('pairs.json', saved));
      await demo.show('Decided (3)');
      await demo.show('All (10)');

      await choosePairing(demo, 'One to one');
      await demo.waitForPairs(8);
      assert.deepEqual(await kettles(), ['S-79'], 'the later of two decisions that now clash');
      await demo.alert('sets aside 1 decision').waitFor();
    });
  }

  itOnPage('gives a shared item one column of the heatmap, with its partners together', async (demo) => {
    await demo.button('Many to one').click();
    await demo.waitForStatus('Found');
    await demo.pairAll();
    await demo.waitForPairs(60);
    const { width } = await demo.heatmap.boundingBox();
    const cell = (row, column) => ({ x: ((column + 0.5) * width) / 30, y: ((row + 0.5) * width) / 60 });
    const columns = [];
    for (let column = 0; column < 30; column++) columns.push((await demo.namesUnderPointer(cell(0, column)))[1]);
    assert.equal(new Set(columns).size, 30);
    const partners = Object.fromEntries(await demo.rows());
    const places = [];
    for (let row = 0; row < 20; row++) {
      places.push(columns.indexOf(partners[(await demo.namesUnderPointer(cell(row, 0)))[0]]));
    }
    assert.deepEqual(
      places,
      places.toSorted((first, second) => first - second),
    );
  });
}
