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

  const leave = () => tab.goTo(site.url + BLANK);

  /** Runs in a mode with nothing stored, and fails on any page error. */
  function itIn(mode, name, body) {
    it(name, { skip }, async () => {
      tab.page.on('dialog', (dialog) => dialog.accept());
      await leave();
      tab.page.removeAllListeners('dialog');
      await tab.page.evaluate(() => {
        sessionStorage.clear();
        indexedDB.deleteDatabase('convex-kernelized-sorting');
      });
      await tab.page.goto(start());
      await tab.press(mode);
      await body(tab, { leave, url: site.url, newTab: () => Tab.open(browser, site.url) });
      assert.deepEqual(tab.errors.splice(0), []);
    });
  }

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
      await tab.goTo('about:blank');
      await new Promise((resolve) => setTimeout(resolve, 200 * visit));
      await tab.page.goto(start());
    }
    assert.match(await tab.page.title(), /^New/);
    await tab.hasDecisions(1);
  });
}
