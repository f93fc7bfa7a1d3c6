import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { noisySets } from '../web/support/sets.js';
import { bothBrowsers, chromium } from './browsers.js';
import { servePackage } from './package-site.js';

/** Turns a hang into a failure. It measures nothing. */
const PATIENCE = { timeout: 120_000 };

const { Firefox: firefox } = bothBrowsers;
const { a, b } = noisySets('vectors', 400);

async function pairsOn(page, options) {
  const inPage = async (call) => {
    const { pairs, report } = await (await import('/browser.js')).match(...call);
    return { pairs, threads: report.threads, isolated: crossOriginIsolated };
  };
  const { pairs, threads, isolated } = await page.evaluate(inPage, [a, b, options]);
  assert.equal(threads, isolated ? options.threads : 1);
  return pairs;
}

/** In the core worker: keeps what it sends to its first helper. */
function keepHelpRequest() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request, transfer) {
    self.helpRequest ??= request;
    postMessage.call(this, request, transfer);
  };
}

/** In the core worker. A waiting helper barely touches its stack, but a product packs its operands there. */
async function stackBytesUsed() {
  const { module, memory, thread } = self.helpRequest;
  const env = new Proxy({ memory }, { get: (known, name) => known[name] ?? (() => {}) });
  const { helper_stack_top: top } = (await WebAssembly.instantiate(module, { env })).exports;
  return new Uint8Array(memory.buffer).subarray(top(thread - 1), top(thread)).filter(Boolean).length;
}

describe('threads in a browser', () => {
  let site;
  let browser;
  let expected;

  before(async () => {
    site = await servePackage();
    expected = (await match(a, b, { threads: 1 })).pairs;
    if (!chromium.skip) browser = await chromium.launch();
  });

  after(() => Promise.all([browser?.close(), site?.close()]));

  function itOnPage(name, path, body) {
    it(name, { ...PATIENCE, skip: chromium.skip }, async (context) => {
      const page = await browser.newPage();
      context.after(() => page.close());
      await page.goto(site.url + path);
      await body(page);
    });
  }

  itOnPage('a plain page works on one thread', '/plain', async (page) => {
    assert.deepEqual(await pairsOn(page, { threads: 4 }), expected);
    assert.equal(page.workers().length, 1);
  });

  itOnPage('an isolated page gives tasks to a helper, and gets the same result', '/isolated', async (page) => {
    assert.deepEqual(await pairsOn(page, { threads: 1 }), expected);
    const [worker, ...helpers] = page.workers();
    assert.equal(helpers.length, 0);
    await worker.evaluate(keepHelpRequest);
    assert.deepEqual(await pairsOn(page, { threads: 2 }), expected);
    assert.equal(page.workers().length, 2);
    assert.ok((await worker.evaluate(stackBytesUsed)) > 1000);
  });

  itOnPage('an abort ends the worker and its helpers', '/isolated', async (page) => {
    await pairsOn(page, { threads: 3 });
    const closings = page.workers().map((worker) => once(worker, 'close'));
    assert.equal(closings.length, 3);
    const abortMidway = async (sets) => {
      const { match } = await import('/browser.js');
      const stop = new AbortController();
      const onProgress = ({ stage }) => stage === 'solving' && stop.abort();
      return match(...sets, { threads: 3, signal: stop.signal, onProgress }).catch((error) => error.name);
    };
    assert.equal(await page.evaluate(abortMidway, [a, b]), 'AbortError');
    await Promise.all(closings);
    assert.deepEqual(await pairsOn(page, { threads: 2 }), expected);
  });

  it('an isolated page in Firefox gets the same result', { ...PATIENCE, skip: firefox.skip }, async (context) => {
    const other = await firefox.launch();
    context.after(() => other.close());
    const page = await other.newPage();
    await page.goto(`${site.url}/isolated`);
    assert.ok(await page.evaluate(() => crossOriginIsolated));
    assert.deepEqual(await pairsOn(page, { threads: 2 }), expected);
  });
});
