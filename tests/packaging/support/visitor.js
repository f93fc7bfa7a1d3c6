import { after, before, it } from 'node:test';
import { chromium } from '../../browser/browsers.js';
import { PATIENCE } from './programs.js';

/** One Chromium for all the tests of the enclosing suite. */
export function useVisitor() {
  let browser;
  before(async () => {
    if (!chromium.skip) browser = await chromium.launch();
  });
  after(() => browser?.close());

  return {
    it: (name, body) => it(name, { ...PATIENCE, skip: chromium.skip }, body),

    /** The answer that the page shows. Its own scripts do the work, since a policy does not bind injected ones. */
    async read(url) {
      const page = await browser.newPage();
      try {
        const crash = new Promise((_, reject) => page.on('pageerror', reject));
        const shown = page.goto(url, { timeout: 90_000 }).then(() => page.textContent('output', { timeout: 90_000 }));
        return await Promise.race([shown, crash]);
      } finally {
        await page.close();
      }
    },
  };
}
