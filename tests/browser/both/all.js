// The tests that run in Chromium and in Firefox. They share one tab, and all but the last run with the host down.
import assert from 'node:assert/strict';
import { after, before, it } from 'node:test';
import { BLANK } from '../site.js';
import { duplicateTests } from './duplicates.js';
import { keptWorkTests } from './kept-work.js';
import { reviewTests } from './review.js';
import { sentenceTests } from './sentences.js';
import { storageTests } from './storage.js';
import { Tab } from './tab.js';

export function sharedTests(program, siteOf) {
  const { skip } = program;
  let browser;
  let site;
  let tab;

  // A first visit opens its mode's sample, and this one is the quickest.
  const start = () => `${site.url}#sentences`;

  before(async () => {
    if (skip) return;
    [browser, site] = await Promise.all([program.launch(), siteOf().mirror()]);
    tab = await Tab.open(browser, start());
    await tab.sees('This page now works offline');
    site.isUp = false;
  });

  after(() => Promise.all([browser?.close(), site?.close()]));

  const leave = () => tab.page.goto(site.url + BLANK);

  /** Runs in a mode with nothing stored, and fails on any page error. */
  function itIn(mode, name, body) {
    it(name, { skip }, async () => {
      tab.page.on('dialog', (dialog) => dialog.accept());
      await leave();
      tab.page.removeAllListeners('dialog');
      await tab.page.evaluate(async () => {
        sessionStorage.clear();
        const deletion = indexedDB.deleteDatabase('convex-kernelized-sorting');
        await new Promise((onsuccess, onerror) => Object.assign(deletion, { onsuccess, onerror }));
      });
      await tab.page.goto(start());
      await tab.press(mode);
      const others = [];
      async function newTab() {
        others.push(await Tab.open(browser, site.url));
        return others.at(-1);
      }
      try {
        await body(tab, { leave, url: site.url, newTab });
      } finally {
        // One left open would keep the next test from deleting the database.
        for (const { page } of others) if (!page.isClosed()) await page.close();
        await tab.page.bringToFront();
      }
      assert.deepEqual(
        [tab, ...others].flatMap(({ errors }) => errors.splice(0)),
        [],
      );
    });
  }

  itIn('Sentences', 'has every file of the site whole while the host is down', async () => {
    const { 'service-worker.js': _, ...expected } = await site.digests();
    const delivered = await tab.page.evaluate(async (names) => {
      const digests = {};
      for (const name of names) {
        const digest = await crypto.subtle.digest('SHA-256', await (await fetch(name)).arrayBuffer());
        digests[name] = btoa(String.fromCharCode(...new Uint8Array(digest)));
      }
      return digests;
    }, Object.keys(expected));
    assert.ok('index.html' in delivered);
    assert.deepEqual(delivered, expected);
  });

  reviewTests(itIn);
  keptWorkTests(itIn);
  storageTests(itIn);
  duplicateTests(itIn);
  sentenceTests(itIn);

  itIn('Sentences', 'takes up a new version of the site once its tabs are closed, and keeps the work', async () => {
    await tab.solved();
    await tab.keys('c');
    await tab.saved();
    site.edits = {
      'index.html': (text) => text.replace('<title>', '<title>New '),
      'service-worker.js': (text) => text.replace(/("revision":")\w+(","url":"index\.html")/, '$1new$2'),
    };
    site.isUp = true;
    await tab.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await tab.sees('A new version is ready');
    await tab.reload();
    assert.doesNotMatch(await tab.page.title(), /^New/, 'an open page keeps the files that it began with');
    site.isUp = false;

    // The browser takes a moment to notice that the last page of the old version is gone.
    for (let visit = 1; visit <= 10 && !(await tab.page.title()).startsWith('New'); visit++) {
      await tab.page.goto('about:blank');
      await new Promise((resolve) => setTimeout(resolve, 200 * visit));
      await tab.page.goto(start());
    }
    assert.match(await tab.page.title(), /^New/);
    await tab.hasDecisions(1);
  });
}
