// The site under test is itself built by the docs' hosting command: see site.js.
import assert from 'node:assert/strict';
import { pdfOf } from '../../files/support/make.js';
import { asCsv, turnedVectors } from '../../web/support/large-sets.js';
import { textFile } from '../planted-files.js';

export function hostingTests(itOnPage, siteOf) {
  itOnPage(
    'works offline, on several threads, though the host sends no headers',
    async (demo, context) => {
      const site = await siteOf().mirror();
      context.after(() => site.close());
      await demo.page.goto(site.url);
      await demo.page.getByText('This page now works offline').waitFor();
      site.close();
      await demo.page.reload();

      const { a, b } = turnedVectors(300, 8);
      await demo.choose('A', textFile('a.csv', asCsv(a, 'a')));
      await demo.choose('B', textFile('b.csv', asCsv(b, 'b')));
      await demo.waitForPairs(300);
      assert.match(await demo.verdict.textContent(), /Threads([2-9]|1\d)/);

      await demo.button('Clear Set A').click();
      await demo.choose('A', textFile('letter.pdf', pdfOf(['Printed words'])));
      await demo.zone('A').getByText('1 document').waitFor();
    },
    {
      serviceWorkers: 'allow',
      opensSample: true,
    },
  );

  itOnPage('says in plain words that a part of the page did not load', async (demo) => {
    await demo.page.route(/ferries/, (route) => route.abort(), { times: 1 });
    await demo.button('Ferry routes').click();
    await demo.zone('A').getByText('A part of this page did not load').waitFor();
  });

  itOnPage('links to the notices of the module, the readers, the page and its service worker', async (demo) => {
    await demo.page.getByRole('link', { name: 'Licences', exact: true }).click();
    await demo.page.waitForURL(/licences/);
    const notices = await demo.page.locator('body').textContent();
    for (const work of [
      'Eigen',
      "Mozilla's pdf.js",
      'convex-kernelized-sorting',
      'mammoth',
      'preact',
      'workbox-core',
    ]) {
      assert.match(notices, new RegExp(`^## ${work}`, 'm'));
    }
  });

  itOnPage('gives each mode its own address', async (demo) => {
    const pressed = (name) => demo.page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
    await demo.button('Halves puzzle').click();
    await demo.button('Layout').click();
    await demo.page.goBack();
    await pressed('Halves puzzle');
    const other = await demo.newTab();
    await other.page.getByRole('button', { name: 'Food cut in half', pressed: true }).waitFor();
  });
}
