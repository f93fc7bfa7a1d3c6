import assert from 'node:assert/strict';
import { maxIndex } from 'd3-array';
import sharp from 'sharp';
import { translatedDocuments } from '../planted-files.js';

const partnerPositions = ({ a, b, answer }) => a.map((file) => b.findIndex(({ name }) => name === answer[file.name]));

export function heatmapTests(itOnPage) {
  itOnPage('draws each pair brightest, in match order, in input order and in a picture of the whole', async (demo) => {
    const files = translatedDocuments(20);
    await demo.match(files);
    await demo.page.getByRole('checkbox', { name: 'Hard matches' }).uncheck();
    assert.deepEqual(await demo.brightestColumns(20), [...files.a.keys()]);

    await demo.button('By input').click();
    assert.deepEqual(await demo.brightestColumns(20), partnerPositions(files));

    await demo.heatmap.press('+');
    const { data } = await sharp(await demo.exported('Save PNG'))
      .extract({ left: 80, top: 80, width: 2000, height: 2000 })
      .resize(20, 20, { kernel: 'nearest' })
      .greyscale()
      .raw()
      .toBuffer({ resolveWithObject: true });
    const brightest = files.a.map((_, row) => maxIndex(data.subarray(20 * row, 20 * row + 20)));
    assert.deepEqual(brightest, partnerPositions(files));
  });

  itOnPage('names the items under the pointer, through zoom and pan', async (demo) => {
    await demo.match(translatedDocuments(40));
    await demo.button('By input').click();
    assert.deepEqual(await demo.namesUnderPointer(await demo.cellPosition(3, 25, 40)), ['a3.txt', 'b25.txt']);

    const corner = await demo.cellPosition(0, 0, 20);
    await demo.heatmap.press('+');
    assert.deepEqual(await demo.namesUnderPointer(corner), ['a10.txt', 'b10.txt']);
    for (const [axis, name] of Object.entries({ rows: 'a10.txt', cols: 'b10.txt' })) {
      assert.equal((await demo.namesIn(demo.page.locator(`.axis.${axis}`)))[0], name);
    }
    await demo.heatmap.press('ArrowRight');
    assert.deepEqual(await demo.namesUnderPointer(corner), ['a10.txt', 'b13.txt']);
    await demo.heatmap.dragTo(demo.heatmap, {
      sourcePosition: await demo.cellPosition(9, 9, 20),
      targetPosition: await demo.cellPosition(4, 9, 20),
    });
    assert.deepEqual(await demo.namesUnderPointer(corner), ['a15.txt', 'b13.txt']);
  });

  itOnPage('opens the pair of any cell, and follows the selection in the list', async (demo) => {
    await demo.match(translatedDocuments(40));
    await demo.page.getByLabel(/^Sort/).selectOption({ label: 'Surest first' });
    const rows = await demo.rows();
    await demo.heatmap.click({ position: await demo.cellPosition(2, 2, 40) });
    assert.deepEqual(await demo.namesIn(demo.selected), rows[2]);

    await demo.heatmap.click({ position: await demo.cellPosition(2, 30, 40) });
    const inspector = demo.page.getByRole('region', { name: 'Review' });
    assert.deepEqual(await demo.namesIn(inspector.locator('.sides')), [rows[2][0], rows[30][1]]);

    await demo.heatmap.press('+');
    await demo.list.press('End');
    assert.deepEqual(await demo.namesIn(demo.selected), rows[39]);
    await demo.heatmap.hover({ position: await demo.cellPosition(19, 19, 20) });
    await demo.tooltip.getByText(rows[39][0], { exact: true }).waitFor();
  });
}
