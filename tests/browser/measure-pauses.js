// Prints the longest task on the demo's main thread, step by step, for large sets. Not a test: it depends on the machine.
// Usage: node tests/browser/measure-pauses.js [count] [kind...]
import { range } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { asCsv, plantedDocuments, turnedVectors } from '../web/support/large-sets.js';
import { chromium } from './browsers.js';
import { DemoPage } from './demo-page.js';
import { textFile } from './planted-files.js';
import { serveDemo } from './site.js';

const [count = 30_000, ...kinds] = process.argv.slice(2).map((word) => Number(word) || word);
const upTo = (limit) => randomInt.source(randomLcg(0.5))(limit);
const table = (header, rows, name) => [header, ...rows.map((row, item) => `${name}${item},${row}`)].join('\n');

/** Each gives a side's table. B is in another order. */
const TABLES = {
  vectors: (side) => asCsv(turnedVectors(count, 32)[side], side),
  documents: (side) => table('id,text', plantedDocuments(count)[side].documents, side),
  records(side) {
    const [draw, word] = [upTo(50_000), (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])];
    const rows = range(count).map(() => [`${word(draw())} ${word(draw())}`, word(draw() % 300), draw(), draw() % 90]);
    return table('id,name,town,price,age', side === 'a' ? rows : rows.toReversed(), side);
  },
  graph(side) {
    const draw = upTo(count);
    const node = (number) => side + (side === 'a' ? number : (number * 7919) % count);
    return ['source,target', ...range(5 * count).map((edge) => `${node(edge % count)},${node(draw())}`)].join('\n');
  },
};

const stepsOf = (demo, kind) => ({
  async 'read and solve'() {
    for (const side of ['A', 'B']) await demo.choose(side, textFile('set.csv', TABLES[kind](side.toLowerCase())));
    await demo.waitForStatus('Found');
    await demo.waitUntilSaved();
  },
  explain: () => demo.page.getByText('Looking for reasons').waitFor({ state: 'detached' }),
  async 'scroll and decide'() {
    for (const key of ['End', 'PageUp', 'ArrowUp', 'c', 'r', 'z', 'Home']) await demo.list.press(key);
  },
  async search() {
    await demo.search.pressSequentially('a123');
    await demo.search.fill('');
  },
  async zoom() {
    for (const key of ['+', '+', 'ArrowDown', '0']) await demo.heatmap.press(key);
  },
  'export CSV': () => demo.exported('Pairs as CSV'),
  'export Excel': () => demo.exported('Pairs as Excel'),
  async reload() {
    await demo.reload();
    await demo.waitForStatus('Found');
  },
  async 'remove an item'() {
    await demo.button('Contents of Set A').click();
    await demo.button('Remove a1').click();
    await demo.button('Cancel').click();
  },
});

const site = await serveDemo();
const browser = await chromium.launch();
try {
  for (const kind of kinds.length > 0 ? kinds : Object.keys(TABLES)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1100 } });
    page.setDefaultTimeout(900_000);
    await page.addInitScript(() => {
      window.pauses = [];
      // Only the page's own scripts count: the driver's work in the page, such as handing it files, has no address.
      new PerformanceObserver((list) => {
        const scripts = list.getEntries().flatMap((frame) => frame.scripts);
        window.pauses.push(...scripts.filter(({ sourceURL }) => sourceURL).map(({ duration }) => duration));
      }).observe({ type: 'long-animation-frame' });
    });
    await page.goto(site.url);
    for (const [name, step] of Object.entries(stepsOf(new DemoPage(page), kind))) {
      await step();
      await page.waitForTimeout(500);
      const longest = await page.evaluate(() => Math.max(0, ...window.pauses.splice(0)));
      console.log(`${kind}, ${name}: ${longest < 50 ? 'under 50' : Math.round(longest)} ms`);
    }
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), site.close()]);
}
