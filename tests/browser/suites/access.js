import assert from 'node:assert/strict';
import { partnersIn } from '../demo-page.js';
import { csvFile, mirroredImages, translatedDocuments } from '../planted-files.js';
import { requireFromDemo } from '../site.js';

const POINTS = [
  ['name', 'x', 'y'],
  ['p', 0, 0.5],
  ['q', 1.5, 2],
  ['r', 4, 1.5],
];

export function accessTests(itOnPage) {
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 320],
  ]) {
    itOnPage(
      `fits ${width} pixels in ${colorScheme} colours, with no serious axe-core finding`,
      async (demo) => {
        async function check() {
          assert.equal(await demo.page.evaluate(() => document.documentElement.scrollWidth), width);
          const { violations } = await demo.page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }));
          const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
          assert.deepEqual(
            serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
            [],
          );
        }
        await demo.page.addScriptTag({ content: requireFromDemo('axe-core').source });
        for (const name of ['Confirm', 'Reject', 'Options', 'Paste for Set A', 'Contents of Set B'])
          await demo.button(name).click();
        await check();
        for (const sample of ['Catalogues', 'Club members', 'A story in French']) {
          await (sample === 'Catalogues'
            ? demo.answer(true, () => demo.button(sample).click())
            : demo.button(sample).click());
          await demo.page.getByRole('button', { name: sample, pressed: true }).waitFor();
          await demo.waitForStatus('Found');
          await check();
        }
        await demo.button('Halves puzzle').click();
        const pictures = (await mirroredImages(6)).a;
        await demo.page.getByLabel('Choose files for Pictures').setInputFiles(pictures);
        await demo.page.getByRole('region', { name: 'Rejoined pictures' }).waitFor();
        await check();
        await demo.button('Layout').click();
        await demo.page.getByLabel('Choose files for Items').setInputFiles(csvFile('points.csv', POINTS));
        await demo.waitForStatus('Arranged');
        await check();
      },
      { opensSample: true, colorScheme, viewport: { width, height: 800 } },
    );
  }

  const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

  itOnPage(
    'goes by touch on a phone from a sample and tables, through an edit and a decision, to a reload and an export',
    async (demo) => {
      await demo.button('Catalogues').tap();
      await demo.waitForStatus('Found');
      const { y, height } = await demo.verdict.boundingBox();
      assert.ok(y >= 0 && y < 100 && y + height <= PHONE.viewport.height, `the sample's verdict is at ${y}`);

      const { a, b, answer } = translatedDocuments(12);
      const table = (name, files) =>
        csvFile(name, [['id', 'text'], ...files.map(({ name, buffer }) => [name, buffer])]);
      await demo.choose('A', table('a.csv', a));
      await demo.choose('B', table('b.csv', b));
      await demo.waitForPairs(12);
      await demo.button('Contents of Set A').tap();
      await demo.button('Remove a0.txt').tap();
      await demo.waitForPairs(11);
      assert.equal(await demo.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
      await demo.list.getByRole('option').nth(1).tap();
      const [name] = await demo.namesIn(demo.selected);
      await demo.button('Confirm').tap();
      await demo.reload();
      const confirmed = (await demo.exportedTable('Pairs as CSV')).filter(({ decision }) => decision);
      assert.deepEqual(partnersIn(confirmed), { [name]: answer[name] });
    },
    PHONE,
  );
}
