// Runs the built package on a cross-origin-isolated page.
import { setTimeout as wait } from 'node:timers/promises';
import type { Browser, Page } from 'playwright-core';
// @ts-expect-error The tests are plain JavaScript.
import { chromium } from '../../tests/browser/browsers.js';
// @ts-expect-error The tests are plain JavaScript.
import { servePackage } from '../../tests/browser/package-site.js';
import type { Aligned } from '../lib/data.js';
import type { Package } from '../lib/package.js';
import { countCorrect } from '../lib/score.js';
import { shuffleSide } from '../lib/shuffle.js';
import { peakBytes } from './measure.js';

async function onPage<T>(work: (page: Page, browser: Browser) => Promise<T>): Promise<T & { platform: string }> {
  const browser: Browser = await chromium.launch();
  const site = await servePackage();
  try {
    const page = await browser.newPage();
    await page.goto(`${site.url}/isolated`);
    return { ...(await work(page, browser)), platform: `Chromium ${browser.version()}` };
  } finally {
    site.close();
    await browser.close();
  }
}

/** As text, because Playwright takes seconds and much memory to pass many numbers one by one. */
function plantedForPage(sides: Aligned<number[]>) {
  const { a, b, origins } = shuffleSide(sides, 1);
  return { origins, call: { entry: '/browser.js', sets: JSON.stringify([{ vectors: a }, { vectors: b }]) } };
}

export function matchInChromium(sides: Aligned<number[]>) {
  const { origins, call } = plantedForPage(sides);
  return onPage(async (page, browser) => {
    const { pairs, seconds } = await page.evaluate(async ({ entry, sets }) => {
      const { match }: Package = await import(entry);
      const [a, b] = JSON.parse(sets);
      const start = performance.now();
      const { pairs } = await match(a, b, { hints: false });
      return { pairs, seconds: (performance.now() - start) / 1000 };
    }, call);
    const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const peaks = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => peakBytes(id));
    return { seconds, correct: countCorrect({ pairs }, origins), peakBytes: Math.max(...peaks) };
  });
}

export function abortInChromium(sides: Aligned<number[]>, delay: number) {
  const call = { ...plantedForPage(sides).call, delay };
  return onPage(async (page) => {
    const rejected = await page.evaluate(async ({ entry, sets, delay }) => {
      const { match }: Package = await import(entry);
      const [a, b] = JSON.parse(sets);
      const stop = new AbortController();
      const call = match(a, b, { signal: stop.signal }).catch((error) => error);
      await new Promise((resolve) => setTimeout(resolve, delay));
      const start = performance.now();
      stop.abort();
      if ((await call) !== stop.signal.reason) throw new Error('The match ended before the abort.');
      return performance.now() - start;
    }, call);
    const start = performance.now();
    while (page.workers().length > 0) await wait(10);
    return { rejected, stopped: rejected + performance.now() - start };
  });
}
