import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { firefox } from '../browsers.js';
import { parseTable, partnersIn } from '../demo-page.js';
import { asFolder, mirroredImages, translatedDocuments } from '../planted-files.js';

export function firefoxTests(siteOf) {
  it('goes from files, through a decision and an offline reload, to exported pairs', {
    skip: firefox.skip,
  }, async (context) => {
    const site = await siteOf().mirror();
    const browser = await firefox.launch();
    context.after(() => Promise.all([browser.close(), site.close()]));
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 1100 });
    await page.goto(site.url);
    const press = (name) => page.locator(`button::-p-text(${name})`).click();
    const waitForText = (text) => page.waitForFunction((part) => document.body.textContent.includes(part), {}, text);

    /** Reads what a download link holds, in place of saving it. */
    async function exportedPairs() {
      await page.evaluate(() => {
        delete window.downloaded;
        HTMLAnchorElement.prototype.click = async function () {
          window.downloaded = await (await fetch(this.href)).text();
        };
      });
      await press('Pairs as CSV');
      return partnersIn(parseTable(await (await page.waitForFunction(() => window.downloaded)).jsonValue()));
    }

    await waitForText('This page now works offline');
    site.close();

    for (const { a, b, answer } of [translatedDocuments(40), await mirroredImages(20)]) {
      const folder = await asFolder(context, [...a, ...b]);
      async function add(side, files, total) {
        const input = await page.$(`[aria-label="Set ${side}"] input[multiple]`);
        await input.uploadFile(...files.map(({ name }) => join(folder, name)));
        await waitForText(`Set ${side}${total} `);
      }
      await add('A', a.slice(1), a.length - 1);
      await add('B', b, b.length);
      await waitForText(`Found ${a.length - 1} pairs`);
      await press('Options');
      await page.keyboard.press('c');
      await waitForText('1 decision');
      await waitForText('Saved in this browser.');

      await page.reload();
      assert.equal(await page.evaluate(() => crossOriginIsolated), true);
      await waitForText('1 decision');
      await add('A', a.slice(0, 1), a.length);
      await waitForText(`Found ${a.length} pairs`);
      await waitForText('builds on 1 decision');
      assert.deepEqual(await exportedPairs(), answer);
      for (const side of ['A', 'B']) await page.locator(`[aria-label="Set ${side}"] button::-p-text(Clear)`).click();
    }
    assert.deepEqual(errors, []);
  });
}
