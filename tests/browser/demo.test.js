// One file runs every suite, so that the site is built and the browser started once.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { chromium, firefox } from './browsers.js';
import { DemoPage } from './demo-page.js';
import { serveDemo } from './site.js';
import { accessTests } from './suites/access.js';
import { editingTests } from './suites/editing.js';
import { fileTests } from './suites/files.js';
import { firefoxTests } from './suites/firefox.js';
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

describe('the built demo', () => {
  let browser;
  let site;

  before(async () => {
    if (!chromium.skip || !firefox.skip) site = await serveDemo();
    if (!chromium.skip) browser = await chromium.launch();
  });

  after(() => Promise.all([browser?.close(), site?.close()]));

  /**
   * Runs in a fresh profile in Chromium, and fails on any page error, missing file or request that leaves the site.
   * `prepare` runs in the page before any of its scripts.
   */
  function itOnPage(name, body, { skip, prepare, ...options } = {}) {
    it(name, { skip: chromium.skip || skip }, async (context) => {
      const viewport = { width: 1280, height: 1100 };
      const profile = await browser.newContext({ viewport, serviceWorkers: 'block', ...options });
      context.after(() => profile.close());
      const problems = [];
      profile.on('weberror', (error) => problems.push(error.error().message));
      profile.on('response', (response) => response.ok() || problems.push(`${response.status()} ${response.url()}`));
      await profile.route(
        (url) => url.protocol.startsWith('http') && url.hostname !== new URL(site.url).hostname,
        (route) => {
          problems.push(`asked for ${route.request().url()}`);
          return route.abort();
        },
      );
      if (prepare) await profile.addInitScript(prepare);
      const page = await profile.newPage();
      await page.goto(site.url);
      await body(new DemoPage(page), context);
      assert.deepEqual(problems, []);
    });
  }

  describe('files in and out', () => fileTests(itOnPage));
  describe('editing the sets', () => editingTests(itOnPage));
  describe('tables and refusals', () => tableTests(itOnPage));
  describe('solving', () => solvingTests(itOnPage));
  describe('the halves puzzle', () => halvesTests(itOnPage));
  describe('the heatmap', () => heatmapTests(itOnPage));
  describe('review', () => reviewTests(itOnPage));
  describe('what a match learned', () => learnedTests(itOnPage));
  describe('decisions in files', () => roundTripTests(itOnPage));
  describe('the saved workspace', () => savingTests(itOnPage));
  describe('kinds of set and of pairing', () => kindTests(itOnPage));
  describe('large sets', () => largeTests(itOnPage));
  describe('layout', () => layoutTests(itOnPage));
  describe('access', () => accessTests(itOnPage));
  describe('on a static host', () => hostingTests(itOnPage, () => site));
  describe('in Firefox', () => firefoxTests(() => site));
});
