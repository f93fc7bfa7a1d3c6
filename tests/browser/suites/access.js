import assert from 'node:assert/strict';
import { requireFromDemo } from '../site.js';

export function accessTests(itOnPage) {
  for (const [colorScheme, width] of [
    ['light', 1280],
    ['dark', 360],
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
        for (const name of ['Confirm', 'Reject', 'Options', 'Paste for Set A']) await demo.button(name).click();
        await check();
        await demo.button('Food cut in half').click();
        await demo.page.getByRole('region', { name: 'Rejoined pictures' }).waitFor();
        await check();
        await demo.button('Emoji mosaic').click();
        await demo.waitForStatus('Arranged');
        await demo.page.getByRole('link', { name: 'Twitter Emoji' }).waitFor();
        await check();
      },
      { colorScheme, viewport: { width, height: 800 } },
    );
  }
}
