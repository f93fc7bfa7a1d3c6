import assert from 'node:assert/strict';
import writeWorkbook from 'write-excel-file/universal';
import { csvFile, textFile } from '../planted-files.js';

const PRODUCTS = [
  ['id', 'code', 'name', 'colour'],
  ['1', 'K-1', 'Steel kettle with a whistle', 'grey'],
  ['2', 'T-7', 'Toaster for four slices', 'white'],
  ['3', 'M-3', 'Hand mixer with two whisks', 'red'],
];

export function tableTests(itOnPage) {
  itOnPage(
    'previews a table, and takes its id and columns from the pickers without losing a decision',
    async (demo) => {
      for (const side of ['A', 'B']) {
        await demo.choose(side, csvFile('products.csv', PRODUCTS));
        await demo.zone(side).getByText('3 records').waitFor();
      }
      const preview = demo.zone('A').getByRole('table', { name: 'First rows of products.csv' });
      assert.deepEqual(await preview.getByRole('cell').allTextContents(), PRODUCTS.slice(1).flat());
      await demo.waitForPairs(3);
      await demo.decide('Toaster', 'Confirm');

      await demo.pick('A', 'Id column', 'code');
      await demo.list.getByText('K-1', { exact: true }).waitFor();
      assert.deepEqual(await demo.decided(), [['T-7', '2', 'Confirmed']]);
      const item = demo.list.locator('.item', { has: demo.page.getByText('K-1', { exact: true }) });
      await item.filter({ hasText: 'grey' }).waitFor();
      await preview.getByRole('checkbox', { name: 'colour' }).uncheck();
      await item.filter({ hasNotText: 'grey' }).waitFor();
      assert.ok(await preview.getByRole('checkbox', { checked: true }).isDisabled(), 'the last column stays ticked');
    },
  );

  itOnPage('reads the chosen sheet of one workbook, and leaves the other as it is', async (demo) => {
    const sheets = [
      { sheet: 'Spring', data: PRODUCTS.slice(0, 3) },
      { sheet: 'Autumn', data: PRODUCTS },
    ];
    const bytes = await (await writeWorkbook(sheets).toBlob()).arrayBuffer();
    await demo.choose('A', [textFile('north.xlsx', bytes), textFile('south.xlsx', bytes)]);
    await demo.zone('A').getByText('4 records').waitFor();
    await demo.pick('A', 'Sheet of south.xlsx', 'Autumn');
    await demo.zone('A').getByText('5 records').waitFor();
    assert.equal(await demo.picked('A', 'Sheet of north.xlsx'), 'Spring');
  });

  itOnPage("words a solver's refusal with the file's and the item's names", async (demo) => {
    const distances = (far) => [
      ['name', 'oak', 'elm', 'ash'],
      ['oak', 0, 1, 2],
      ['elm', 1, 0, far],
      ['ash', 2, far, 0],
    ];
    for (const [side, far] of Object.entries({ A: 3, B: -3 })) {
      await demo.choose(side, csvFile(`trees-${side}.csv`, distances(far)));
      await demo.pick(side, 'Read as', 'A distance matrix');
    }
    await demo.alert('Number 3 of “elm” in Set B (trees-B.csv) is -3, but a distance cannot be negative').waitFor();
  });
}
