// Wrote fixtures/, in a checkout of ddd1fce after `npm run build`. Run on later code, it would pin nothing.
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { candidates, match } from 'convex-kernelized-sorting';
import { chromium } from '../browser/browsers.js';
import { DemoPage } from '../browser/demo-page.js';
import { serveDemo } from '../browser/site.js';
import { run } from '../cli/command.js';
import { NOISY, PINNED_RUNS, TABLES } from './inputs.js';

const save = (name, content) => writeFile(new URL(`fixtures/${name}`, import.meta.url), content);

async function recordPairs() {
  const lines = [];
  for (const { method, input, name } of PINNED_RUNS) {
    const { pairs } = await match(...NOISY[input], { method });
    lines.push(`  "${name}": ${JSON.stringify(pairs.map(({ a, b }) => [a, b]))}`);
  }
  await save('method-pairs.json', `{\n${lines.join(',\n')}\n}\n`);
}

async function recordResult() {
  const [a, b] = NOISY.vectors;
  const result = await match({ vectors: a.vectors.slice(0, 7) }, { vectors: b.vectors.slice(0, 9) }, { method: 'cks' });
  const asked = [{ a: 0 }, { a: 6 }, { b: 0 }, { b: 8 }].map((item) => ({ item, answer: candidates(result, item) }));
  const stored = { ...result, soft: { ...result.soft, data: Array.from(result.soft.data) } };
  await save('result.json', `${JSON.stringify({ result: stored, asked })}\n`);
}

async function recordCommand(folder) {
  const matching = ['match', 'a.csv', 'b.csv'];
  await save('pairs.csv', run(folder, matching).stdout);
  await save('pairs.json', run(folder, [...matching, '--json']).stdout);
  await save('layout.csv', run(folder, ['layout', 'a.csv']).stdout);
  await save('layout.json', run(folder, ['layout', 'a.csv', '--json']).stdout);
}

async function recordReview(folder) {
  const [site, browser] = await Promise.all([serveDemo(), chromium.launch()]);
  const demo = new DemoPage(await browser.newPage());
  await demo.page.goto(site.url);
  await demo.choose('A', join(folder, 'a.csv'));
  await demo.choose('B', join(folder, 'b.csv'));
  await demo.waitForPairs(5);
  await demo.pairByHand('café', '四');
  await demo.decide('plain', 'Reject');
  await demo.search.fill('spare');
  await demo.list.press('n');
  await save('pairs-with-decisions.json', await demo.exported('Pairs as JSON'));
  await Promise.all([site.close(), browser.close()]);
}

const folder = await mkdtemp(join(tmpdir(), 'cks-record-'));
for (const [name, text] of Object.entries(TABLES)) await writeFile(join(folder, name), text);
for (const record of [recordPairs, recordResult, recordCommand, recordReview]) await record(folder);
await rm(folder, { recursive: true });
