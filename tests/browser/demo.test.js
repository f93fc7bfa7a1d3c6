import assert from 'node:assert/strict';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { launchChromium, skipReason } from './chromium.js';
import { DemoPage } from './demo-page.js';
import { mirroredImages, textFile, translatedDocuments } from './planted-files.js';
import { serveDemo } from './site.js';

describe('the built demo in Chromium', () => {
  let browser;
  let site;

  before(async () => {
    if (skipReason) return;
    browser = await launchChromium();
    site = await serveDemo();
  });

  after(() => Promise.all([browser?.close(), site?.close()]));

  /** Runs on a fresh page, and fails on any page error, missing file or request that leaves the site. */
  function itOnPage(name, body, pageOptions = {}) {
    it(name, { skip: skipReason }, async (context) => {
      const page = await browser.newPage({ viewport: { width: 1200, height: 1100 }, ...pageOptions });
      context.after(() => page.close());
      const problems = [];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('response', (response) => response.ok() || problems.push(`${response.status()} ${response.url()}`));
      await page.route(
        (url) => url.protocol.startsWith('http') && !url.href.startsWith(site.url),
        (route) => {
          problems.push(`asked for ${route.request().url()}`);
          return route.abort();
        },
      );
      await page.goto(site.url);
      await body(new DemoPage(page), context);
      assert.deepEqual(problems, []);
    });
  }

  itOnPage('opens by solving a shuffled sample, and scores it truthfully', async (demo) => {
    const score = await demo.page.getByRole('region', { name: 'Sample score' }).textContent();
    const [right, total] = score
      .match(/(\d+) of (\d+) right/)
      .slice(1)
      .map(Number);
    const rows = await demo.rows();
    assert.equal(rows.length, total);
    // The two halves of a picture bear the same name.
    assert.equal(rows.filter(([a, b]) => a === b).length, right);
    assert.ok(right > total / 2, score);

    await demo.button('By input').click();
    const onDiagonal = (await demo.brightestColumns(total)).filter((column, row) => column === row);
    assert.ok(onDiagonal.length < total / 10);
  });

  itOnPage('pairs chosen documents with their translations', async (demo) => {
    const files = translatedDocuments(60);
    await demo.match(files);
    assert.deepEqual(Object.fromEntries(await demo.rows()), files.answer);
    assert.equal(await demo.page.getByRole('alert').count(), 0);
    assert.equal(await demo.page.getByRole('region', { name: 'Sample score' }).count(), 0);
  });

  itOnPage('pairs dropped images with their mirrored enlargements', async (demo) => {
    const { a, b, answer } = await mirroredImages(30);
    await demo.drop('A', a);
    await demo.drop('B', b);
    await demo.waitForPairs(30);
    assert.deepEqual(Object.fromEntries(await demo.rows()), answer);
  });

  itOnPage('reads all of a dropped folder, as Windows and macOS save it', async (demo, context) => {
    // Chromium lists a folder 100 files at a time.
    const { a, b, answer } = translatedDocuments(110);
    const folder = await mkdtemp(join(tmpdir(), 'cks-folder-'));
    context.after(() => rm(folder, { recursive: true }));
    await mkdir(join(folder, 'inner'));
    await writeFile(join(folder, '.DS_Store'), 'Bud1');
    for (const { name, buffer } of a) {
      await writeFile(join(folder, 'inner', name), `\uFEFF${String(buffer).replaceAll(' ', '\r\n')}`);
    }
    await demo.dropFolder('A', folder);
    await demo.choose('B', b);
    await demo.waitForPairs(110);
    assert.deepEqual(Object.fromEntries(await demo.rows()), answer);
  });

  itOnPage('fills the progress bar as it works', async (demo) => {
    const { a, b } = translatedDocuments(60);
    await demo.choose('A', a);
    await demo.waitForStatus('when both sets have files');
    const seen = await demo.page.getByRole('progressbar').evaluateHandle((bar) => {
      const values = [];
      new MutationObserver(() => values.push(bar.value)).observe(bar, { attributes: true });
      return values;
    });
    await demo.choose('B', b);
    await demo.waitForPairs(60);
    const values = await seen.jsonValue();
    assert.deepEqual(
      values,
      values.toSorted((first, second) => first - second),
    );
    assert.ok(
      values.some((value) => value > 0 && value < 1),
      String(values),
    );
    assert.equal(values.at(-1), 1);
  });

  itOnPage('draws each pair brightest, in match order and in input order', async (demo) => {
    const files = translatedDocuments(30);
    await demo.match(files);
    await demo.page.getByRole('checkbox', { name: 'Hard matches' }).uncheck();
    assert.deepEqual(await demo.brightestColumns(30), [...files.a.keys()]);

    await demo.button('By input').click();
    const partners = files.a.map((file) => files.b.findIndex(({ name }) => name === files.answer[file.name]));
    assert.deepEqual(await demo.brightestColumns(30), partners);
  });

  itOnPage('names the items under the pointer, through zoom and pan', async (demo) => {
    await demo.match(translatedDocuments(40));
    await demo.button('By input').click();
    assert.deepEqual(await demo.namesUnderPointer(await demo.cellPosition(3, 25, 40)), ['a3.txt', 'b25.txt']);

    const corner = await demo.cellPosition(0, 0, 20);
    await demo.heatmap.press('+');
    assert.deepEqual(await demo.namesUnderPointer(corner), ['a10.txt', 'b10.txt']);
    await demo.heatmap.press('ArrowRight');
    assert.deepEqual(await demo.namesUnderPointer(corner), ['a10.txt', 'b13.txt']);
    await demo.heatmap.dragTo(demo.heatmap, {
      sourcePosition: await demo.cellPosition(9, 9, 20),
      targetPosition: await demo.cellPosition(4, 9, 20),
    });
    assert.deepEqual(await demo.namesUnderPointer(corner), ['a15.txt', 'b13.txt']);
  });

  itOnPage('links the selection in the heatmap and the list', async (demo) => {
    await demo.match(translatedDocuments(40));
    const rows = await demo.rows();
    await demo.heatmap.click({ position: await demo.cellPosition(2, 2, 40) });
    assert.deepEqual(await demo.namesIn(demo.selected), rows[2]);

    await demo.heatmap.press('+');
    await demo.list.press('End');
    assert.deepEqual(await demo.namesIn(demo.selected), rows[39]);
    await demo.heatmap.hover({ position: await demo.cellPosition(19, 19, 20) });
    await demo.tooltip.getByText(rows[39][0], { exact: true }).waitFor();
  });

  itOnPage('lists the items left without a partner', async (demo) => {
    const { a, b } = translatedDocuments(12);
    await demo.match({ a, b: b.slice(0, 9) });
    const rows = await demo.rows();
    assert.deepEqual(rows.map(([name]) => name).sort(), a.map(({ name }) => name).sort());
    assert.equal(rows.filter(([, partner]) => partner === 'No partner').length, 3);
  });

  itOnPage('says so when the sets give nothing to go by', async (demo) => {
    const copies = (text) => Array.from({ length: 12 }, (_, index) => textFile(`${text}${index}.txt`, text));
    await demo.match({ a: copies('same'), b: copies('gleich') });
    await demo.page.getByRole('alert').getByText('Do not rely on these pairs').waitFor();
  });

  itOnPage('names an unreadable file, and goes on with the rest', async (demo) => {
    const { a, b, answer } = await mirroredImages(12);
    const broken = { name: 'broken.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') };
    await demo.choose('A', [broken]);
    assert.match(await demo.zone('A').getByRole('alert').textContent(), /Nothing could be read.*broken\.png/);

    await demo.match({ a: [broken, ...a, textFile('notes.txt', 'a stray note')], b });
    assert.match(await demo.zone('A').textContent(), /2 files left out.*broken\.png.*damaged.*notes\.txt/);
    assert.deepEqual(Object.fromEntries(await demo.rows()), answer);
  });

  itOnPage('shows markup in names and documents as text', async (demo) => {
    const name = '<img src=x class=injected>.txt';
    const text = '<b class=injected>bold';
    await demo.match({ a: [textFile(name, text)], b: [textFile('plain.txt', 'plain')] });
    assert.deepEqual(await demo.rows(), [[name, 'plain.txt']]);
    assert.ok((await demo.list.textContent()).includes(text));
    assert.equal(await demo.page.locator('.injected').count(), 0);
  });

  itOnPage('cancels a run, keeps the files, and runs again', async (demo) => {
    const { a, b, answer } = translatedDocuments(40);
    await demo.choose('A', a);
    await demo.waitForStatus('when both sets have files');
    // Pressed from inside the page as soon as it appears, so that no machine is fast enough to finish first.
    await demo.button('Match again').evaluate((button) => {
      const observer = new MutationObserver(() => {
        if (button.textContent !== 'Cancel') return;
        observer.disconnect();
        button.click();
      });
      observer.observe(button, { characterData: true, childList: true, subtree: true });
    });
    await demo.choose('B', b);
    await demo.waitForStatus('Cancelled');
    assert.equal(await demo.list.count(), 0);

    await demo.button('Match again').click();
    await demo.waitForPairs(40);
    assert.deepEqual(Object.fromEntries(await demo.rows()), answer);
  });

  itOnPage(
    'fits the width of a phone',
    async (demo) => {
      await demo.list.waitFor();
      assert.equal(await demo.page.evaluate(() => document.documentElement.scrollWidth), 360);
    },
    { viewport: { width: 360, height: 740 } },
  );
});
