// One file runs every suite, so that the site is built and the browser started once.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { sharedTests } from './both/all.js';
import { bothBrowsers, chromium } from './browsers.js';
import { DemoPage } from './demo-page.js';
import { lendProfiles } from './profiles.js';
import { serveDemo } from './site.js';
import { accessTests } from './suites/access.js';
import { editingTests } from './suites/editing.js';
import { fileTests } from './suites/files.js';
import { halvesTests } from './suites/halves.js';
import { heatmapTests } from './suites/heatmap.js';
import { hostingTests } from './suites/hosting.js';
import { kindTests } from './suites/kinds.js';
import { largeTests } from './suites/large.js';
import { layoutTests } from './suites/layout.js';
import { learnedTests } from './suites/learned.js';
import { reviewTests } from './suites/review.js';
import { roundTripTests } from './suites/round-trips.js';
import { savingTests } from './suites/saving.js';
import { solvingTests } from './suites/solving.js';
import { tableTests } from './suites/tables.js';

// Two suites run at a time, since a test spends much of its time waiting for frames.
describe('the built demo', { concurrency: 2 }, () => {
  let browser;
  let site;
  let visit;

  before(async () => {
    if (Object.values(bothBrowsers).some(({ skip }) => !skip)) site = await serveDemo();
    if (chromium.skip) return;
    browser = await chromium.launch();
    visit = lendProfiles(browser, site.url);
  });

  after(() => Promise.all([browser?.close(), site?.close()]));

  /** Runs in Chromium with nothing stored, and fails on any page error, missing file or request that leaves the site. */
  function itOnPage(name, body, { skip, ...options } = {}) {
    it(name, { skip: chromium.skip || skip }, async (context) => {
      assert.deepEqual(await visit(options, (page) => body(new DemoPage(page), context)), []);
    });
  }

  const suite = (name, tests) => describe(name, { concurrency: 1 }, tests);

  for (const [name, program] of Object.entries(bothBrowsers)) {
    suite(`in ${name}, offline`, () => sharedTests(program, () => site));
  }
  suite('files in and out', () => fileTests(itOnPage));
  suite('editing the sets', () => editingTests(itOnPage));
  suite('tables and refusals', () => tableTests(itOnPage));
  suite('solving', () => solvingTests(itOnPage));
  suite('the halves puzzle', () => halvesTests(itOnPage));
  suite('the heatmap', () => heatmapTests(itOnPage));
  suite('review', () => reviewTests(itOnPage));
  suite('what a match learned', () => learnedTests(itOnPage));
  suite('decisions in files', () => roundTripTests(itOnPage));
  suite('the saved workspace', () => savingTests(itOnPage));
  suite('kinds of set and of pairing', () => kindTests(itOnPage));
  suite('large sets', () => largeTests(itOnPage));
  suite('layout', () => layoutTests(itOnPage));
  suite('access', () => accessTests(itOnPage));
  suite('on a static host', () => hostingTests(itOnPage, () => site));
});
