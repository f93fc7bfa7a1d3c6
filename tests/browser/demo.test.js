// One file runs every suite, so that the site is built and the browser started once.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { chromium, firefox } from './browsers.js';
import { DemoPage } from './demo-page.js';
import { serveDemo } from './site.js';
import { accessTests } from './suites/access.js';
import { fileTests } from './suites/files.js';
import { firefoxTests } from './suites/firefox.js';
import { heatmapTests } from './suites/heatmap.js';
import { kindTests } from './suites/kinds.js';
import { largeTests } from './suites/large.js';
import { layoutTests } from './suites/layout.js';
import { reviewTests } from './suites/review.js';
import { solvingTests } from './suites/solving.js';

describe('the built demo', () => {
  let browser;
  let site;

  before(async () => {
    if (!chromium.skip || !firefox.skip) site = await serveDemo();
    if (!chromium.skip) browser = await chromium.launch();
  });

  after(() => Promise.all([browser?.close(), site?.close()]));

  /** Runs on a fresh page in Chromium, and fails on any page error, missing file or request that leaves the site. */
  function itOnPage(name, body, pageOptions = {}) {
    it(name, { skip: chromium.skip }, async (context) => {
      const page = await browser.newPage({ viewport: { width: 1280, height: 1100 }, ...pageOptions });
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

  describe('files in and out', () => fileTests(itOnPage));
  describe('solving', () => solvingTests(itOnPage));
  describe('the heatmap', () => heatmapTests(itOnPage));
  describe('review', () => reviewTests(itOnPage));
  describe('kinds of set and of pairing', () => kindTests(itOnPage));
  describe('large sets', () => largeTests(itOnPage));
  describe('layout', () => layoutTests(itOnPage));
  describe('access', () => accessTests(itOnPage));
  describe('in Firefox', () => firefoxTests(() => site.url));
});
