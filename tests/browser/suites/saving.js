import assert from 'node:assert/strict';
import { translatedDocuments } from '../planted-files.js';

/** How many records the page's database holds, over all its stores. */
const countStored = (demo) =>
  demo.page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const database = await result(indexedDB.open('convex-kernelized-sorting'));
    const counts = [...database.objectStoreNames].map((name) =>
      result(database.transaction(name).objectStore(name).count()),
    );
    return (await Promise.all(counts)).reduce((sum, count) => sum + count);
  });

export function savingTests(itOnPage) {
  itOnPage(
    'has everything after a reload, and nothing after Forget',
    async (demo) => {
      await demo.match(translatedDocuments(70));
      await demo.button('Options').click();
      await demo.page.getByRole('combobox', { name: 'Kernel' }).selectOption({ label: 'Cosine' });
      await demo.waitForPairs(70);
      for (const key of ['c', 'r', 'n', 'ArrowDown']) await demo.list.press(key);
      const state = async () => ({
        status: await demo.page.getByRole('status').textContent(),
        selected: await demo.namesIn(demo.selected),
        table: String(await demo.exported('Pairs as JSON')),
        weights: String(await demo.exported('Soft matrix as CSV')),
      });
      const before = await state();

      await demo.reload();
      assert.deepEqual(await state(), before);
      await demo.button('Options').click();
      assert.equal(
        await demo.page.getByRole('combobox', { name: 'Kernel' }).locator(':checked').textContent(),
        'Cosine',
      );
      await demo.button('Undo').click();
      await demo.waitForDecisions(2);

      assert.ok((await countStored(demo)) > 0);
      await Promise.all([demo.page.waitForEvent('load'), demo.answer(true, () => demo.button('Forget').click())]);
      await demo.page.getByRole('button', { name: 'English and Chinese pages', pressed: true }).waitFor();
      assert.equal(await countStored(demo), 0);
    },
    { opensSample: true },
  );

  itOnPage('says when storage is full, asks before leaving, and saves once there is room', async (demo) => {
    const devTools = await demo.page.context().newCDPSession(demo.page);
    const { origin } = new URL(demo.page.url());
    await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
    await demo.match(translatedDocuments(12));
    await demo.alert('storage is full').waitFor();
    await demo.button('Confirm').click();
    await demo.answer(false, () => demo.page.evaluate(() => location.reload()));

    await devTools.send('Storage.overrideQuotaForOrigin', { origin });
    await demo.button('Confirm').click();
    await demo.reload();
    await demo.waitForDecisions(2);
  });

  itOnPage(
    'says when storage is refused, and works all the same',
    async (demo) => {
      await demo.alert('refuses to store').waitFor();
      await demo.match(translatedDocuments(12));
      await demo.button('Confirm').click();
      await demo.waitForDecisions(1);
      await demo.alert('refuses to store').waitFor();
    },
    {
      prepare: () => {
        IDBFactory.prototype.open = () => {
          throw new DOMException('Access is denied.', 'SecurityError');
        };
      },
    },
  );

  itOnPage(
    'keeps a workspace to its tab, however slowly a busy browser grants the lock',
    async (demo) => {
      await demo.page.evaluate(() => sessionStorage.setItem('is busy', 'yes'));
      await demo.match(translatedDocuments(6));
      await demo.waitUntilSaved();
      const second = await demo.newTab();
      const storage = ({ page }) => page.getByRole('region', { name: 'Saved workspace' }).textContent();
      assert.match(await storage(second), /open in another tab/);
      await second.page.close();
      await demo.reload();
      assert.match(await storage(demo), /Saved in this browser/);
    },
    {
      prepare: () => {
        if (location.href === 'about:blank') return;
        const { request } = LockManager.prototype;
        LockManager.prototype.request = async function (...args) {
          if (sessionStorage.getItem('is busy')) await new Promise((resolve) => setTimeout(resolve, 1000));
          return request.apply(this, args);
        };
      },
    },
  );

  itOnPage('leaves a workspace of a later format as it is', async (demo) => {
    await demo.match(translatedDocuments(6));
    await demo.waitUntilSaved();
    await demo.page.evaluate(() => {
      return new Promise((resolve) => {
        indexedDB.open('convex-kernelized-sorting').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('workspaces', 'readwrite');
          transaction.objectStore('workspaces').openCursor().onsuccess = ({ target: { result: cursor } }) =>
            cursor.update({ ...cursor.value, version: 99 });
          transaction.oncomplete = resolve;
        };
      });
    });
    await demo.page.reload();
    await demo.alert('Another version of this page saved it').waitFor();
    await demo.match(translatedDocuments(4));
    await demo.reload();
    await demo.zone('A').getByText('4 documents').waitFor();
    await demo.page.getByText('1 other saved workspace').waitFor();
  });
}
