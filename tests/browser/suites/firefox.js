import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { firefox } from '../browsers.js';
import { parseTable, partnersIn } from '../demo-page.js';
import { asFolder, mirroredImages, translatedDocuments } from '../planted-files.js';

export function firefoxTests(siteUrl) {
  it('goes from files, through a decision, to exported pairs', { skip: firefox.skip }, async (context) => {
    const browser = await firefox.launch();
    context.after(() => browser.close());
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 1100 });
    await page.goto(siteUrl());
    const press = (name) => page.locator(`button::-p-text(${name})`).click();
    const waitForText = (text) => page.waitForFunction((part) => document.body.textContent.includes(part), {}, text);

    // Reads what a download link holds, in place of saving it.
    await page.evaluate(() => {
      HTMLAnchorElement.prototype.click = async function () {
        window.downloaded = await (await fetch(this.href)).text();
      };
    });

    for (const { a, b, answer } of [translatedDocuments(40), await mirroredImages(20)]) {
      const folder = await asFolder(context, [...a, ...b]);
      for (const [side, files] of Object.entries({ A: a, B: b })) {
        const input = await page.$(`[aria-label="Set ${side}"] input[multiple]`);
        await input.uploadFile(...files.map(({ name }) => join(folder, name)));
        await waitForText(`Set ${side}${files.length} `);
      }
      await waitForText(`Found ${a.length} pairs`);
      await press('Confirm');
      await press('Solve again');
      await waitForText('builds on 1 decision');

      await page.evaluate(() => delete window.downloaded);
      await press('Pairs as CSV');
      const table = await (await page.waitForFunction(() => window.downloaded)).jsonValue();
      assert.deepEqual(partnersIn(parseTable(table)), answer);
    }
    assert.deepEqual(errors, []);
  });
}
