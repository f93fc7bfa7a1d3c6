import assert from 'node:assert/strict';
import { formatPairs } from 'convex-kernelized-sorting/files';
import { ascending, extent, range } from 'd3-array';
import { randomLcg } from 'd3-random';
import sharp from 'sharp';
import { parseTable } from '../demo-page.js';
import { textFile } from '../planted-files.js';

/** A table of evenly spaced greys, out of order, each named for its rank. `count` must not divide by 7. */
function greys(count) {
  const ranks = range(count).map((item) => (7 * item + 3) % count);
  return textFile('greys.csv', ranks.map((rank) => `g${rank},${rank},${rank},${rank}`).join('\n'));
}

/** The side of a tile in the PNG of a small mosaic. */
const TILE = 160;

async function openLayout(demo) {
  await demo.button('Layout').click();
  return {
    choose: (files) => demo.page.getByLabel('Choose files for Items').setInputFiles(files),
    mosaic: (title) => demo.page.getByRole('region', { name: title }).locator('.plot > canvas'),
    async enter(name, value) {
      const field = demo.page.getByRole('group', { name: 'Layout options' }).getByLabel(name, { exact: true });
      await field.fill(value);
      await field.press('Enter');
    },
  };
}

export function layoutTests(itOnPage) {
  itOnPage('sorts greys along a row, alike on the page, in the CSV and in the PNG', async (demo) => {
    const { choose, enter, mosaic } = await openLayout(demo);
    await enter('Rows', '1');
    await choose(greys(12));
    await demo.waitForStatus('Arranged 12 items');

    const table = await demo.exportedTable('Positions as CSV');
    assert.deepEqual(table.columns, ['name', 'x', 'y']);
    const ranks = table.toSorted((first, second) => first.x - second.x).map(({ name }) => Number(name.slice(1)));
    assert.deepEqual(ranks[0] === 0 ? ranks : ranks.toReversed(), range(12));

    const png = sharp(await demo.exported('Mosaic as PNG'));
    const { data, info } = await png.raw().toBuffer({ resolveWithObject: true });
    assert.equal(info.width, 12 * info.height);
    assert.deepEqual(
      range(12).map((cell) => data[cell * info.height * info.channels]),
      ranks.map((rank) => Math.round((255 * rank) / 11)),
    );

    async function leftmostName(title) {
      await mosaic(title).hover({ position: { x: 10, y: (await mosaic(title).boundingBox()).height / 2 } });
      return (await demo.namesIn(demo.tooltip))[0];
    }
    assert.equal(await leftmostName('Before'), 'g3');
    assert.equal(await leftmostName('After'), `g${ranks[0]}`);
    await demo.page.mouse.wheel(0, -300);
    assert.equal(await leftmostName('After'), `g${ranks[0]}`, 'a wheel alone does not zoom');
    await mosaic('After').press('+');
    assert.equal(await leftmostName('After'), `g${ranks[3]}`);
  });

  itOnPage('arranges the sample, and credits it', async (demo) => {
    await demo.button('Emoji mosaic').click();
    await demo.waitForStatus('Arranged');
    await demo.page.getByRole('link', { name: 'Twitter Emoji' }).waitFor();
  });

  itOnPage('gives another layout when asked to arrange again', async (demo) => {
    const random = randomLcg(0.5);
    const colours = range(150).map((item) => `c${item},${range(3).map(random)}`);
    const { choose } = await openLayout(demo);
    await choose(textFile('colours.csv', colours.join('\n')));
    await demo.waitForStatus('Arranged 150 items');
    const first = await demo.exportedTable('Positions as CSV');
    await demo.button('Arrange again').click();
    await demo.waitForStatus('Arranged 150 items');
    assert.notDeepEqual(await demo.exportedTable('Positions as CSV'), first);
  });

  itOnPage('arranges items in the shape of typed text', async (demo) => {
    const { choose, enter } = await openLayout(demo);
    await demo.button('Text shape').click();
    await enter('Text', 'O');
    await choose(greys(60));
    await demo.waitForStatus('Arranged 60 items');
    const table = await demo.exportedTable('Positions as CSV');
    const cells = new Set(table.map(({ x, y }) => `${x},${y}`));
    assert.equal(cells.size, 60);
    const [[left, right], [top, bottom]] = ['x', 'y'].map((axis) => extent(table, (row) => Number(row[axis])));
    const [x, y] = [(left + right) >> 1, (top + bottom) >> 1];
    assert.deepEqual(
      [left, x, right].map((column) => cells.has(`${column},${y}`)),
      [true, false, true],
    );
  });

  itOnPage('cancels a layout, and explains a grid that is too small and a blank shape', async (demo) => {
    const { choose, enter } = await openLayout(demo);
    await demo.cancelNextRun();
    await choose(greys(12));
    await demo.waitForStatus('Cancelled');
    await demo.button('Arrange again').click();
    await demo.waitForStatus('Arranged 12 items');

    await enter('Rows', '2');
    await enter('Columns', '5');
    await demo.page.getByRole('alert').getByText('10 cells, too few for 12 items').waitFor();
    await demo.button('Text shape').click();
    await enter('Text', ' ');
    await demo.page.getByRole('alert').getByText('Type a word').waitFor();
  });

  itOnPage('fills the rows of a grid with spare cells, alike in the CSV and the PNG', async (demo) => {
    const { choose, enter } = await openLayout(demo);
    await enter('Rows', '9');
    await enter('Columns', '5');
    await choose(greys(12));
    await demo.waitForStatus('Arranged 12 items');
    const table = await demo.exportedTable('Positions as CSV');
    assert.deepEqual(table.map(({ x, y }) => 5 * y + Number(x)).sort(ascending), range(12));
    const { data, info } = await sharp(await demo.exported('Mosaic as PNG'))
      .raw()
      .toBuffer({ resolveWithObject: true });
    for (const { name, x, y } of table) {
      const at = (y * info.width + Number(x)) * TILE * info.channels;
      assert.deepEqual([data[at], data[at + 3]], [Math.round((255 * name.slice(1)) / 11), 255], name);
    }
  });

  itOnPage('takes up a word that was typed without Enter, on export and on Arrange again', async (demo) => {
    const { choose, enter } = await openLayout(demo);
    await demo.button('Text shape').click();
    await enter('Text', 'I');
    await choose(greys(60));
    await demo.waitForStatus('Arranged 60 items');
    const before = await demo.exportedTable('Positions as CSV');
    await demo.page.getByLabel('Text', { exact: true }).fill('WWW');
    const saved = await demo.exportedTable('Positions as CSV');
    await demo.waitForStatus('Arranged 60 items');
    assert.notDeepEqual(saved, before);
    assert.deepEqual(saved, await demo.exportedTable('Positions as CSV'));
    await demo.page.getByLabel('Text', { exact: true }).fill('O');
    await demo.button('Arrange again').click();
    await demo.waitForStatus('Arranged 60 items');
    assert.notDeepEqual(await demo.exportedTable('Positions as CSV'), saved);
  });

  itOnPage('fills the cells with pictures that are not square', async (demo) => {
    const { choose } = await openLayout(demo);
    const shapes = [
      [60, 20],
      [20, 60],
      [50, 30],
      [30, 50],
    ];
    const pictures = shapes.map(async ([width, height], at) => {
      const create = { width, height, channels: 3, background: { r: 40 * at, g: 0, b: 0 } };
      return textFile(`${at}.png`, await sharp({ create }).png().toBuffer());
    });
    await choose(await Promise.all(pictures));
    await demo.waitForStatus('Arranged 4 items');
    const [, green, , alpha] = (
      await sharp(await demo.exported('Mosaic as PNG'))
        .ensureAlpha()
        .stats()
    ).channels;
    assert.deepEqual([green.max, alpha.min], [0, 255]);
  });

  itOnPage('escapes the names in a layout as the package does in a table of pairs', async (demo) => {
    const names = ['=a', "'=b", '+c', '-d', '@e', ' =f', '\tg', '\nh', "'i", 'j, "é"'].map((name) => `${name}.txt`);
    const { choose } = await openLayout(demo);
    await choose(names.map((name) => textFile(name, `text of ${name}`)));
    await demo.waitForStatus('Arranged 10 items');
    const expected = parseTable(await formatPairs({ pairs: [] }, { a: names, b: [] })).map(({ a }) => a);
    const table = await demo.exportedTable('Positions as CSV');
    assert.deepEqual(table.map(({ name }) => name).sort(), expected.sort());
  });
}
