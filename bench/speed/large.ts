// The largest sets: growth, memory and abort, on planted vectors.
import { atLeast, atMost, type Target } from '../lib/targets.js';
import { abortInChromium, matchInChromium } from './chromium.js';
import { inNode, type Measured } from './measure.js';
import { costCells, describeStages, type Part, rounded } from './page.js';

/** For each item: the abort falls in the middle of the work at any size. */
const ABORT_DELAY_MS = 0.3;
const PROMPT_MS = 200;

function sizeTargets(items: number, run: Measured & { correct: number }): Target[] {
  return [
    atLeast(`Share recovered of ${items.toLocaleString('en')}`, run.correct / items, 0.99),
    atMost('Peak GB', rounded(run.peakBytes / 1e9), 3),
  ];
}

export const growth: Part = async ({ items }) => {
  const [small, large] = [Math.round(items / 10), items].map((planted) => {
    const request = { input: { planted }, options: { hints: false, threads: 1 }, runs: planted < items ? 3 : 1 };
    return { items: planted, ...inNode('match', request) };
  });
  const exponent = Math.log(large.seconds / small.seconds) / Math.log(large.items / small.items);
  return {
    rows: [small, large].map((run) => ({
      Items: run.items,
      Correct: run.correct,
      ...costCells(run),
      'Seconds by stage': describeStages(run.stages),
    })),
    targets: [atMost('Exponent of growth', rounded(exponent), 2.3), ...sizeTargets(items, large)],
  };
};

export const inChromium: Part = async ({ items }) => {
  const run = await matchInChromium(items);
  return {
    rows: [{ Browser: run.platform, Items: items, Correct: run.correct, ...costCells(run) }],
    targets: sizeTargets(items, run),
  };
};

export const abort: Part = async ({ items }) => {
  const delay = ABORT_DELAY_MS * items;
  const node = { platform: 'Node', ...inNode('abort', { items, delay }) };
  const browser = await abortInChromium(items, delay);
  return {
    rows: [node, browser].map(({ platform, rejected, stopped }) => ({
      Platform: platform,
      Items: items,
      'Call rejects, ms': rounded(rejected),
      'Threads have stopped, ms': rounded(stopped),
    })),
    targets: [
      atMost('Slower rejection, ms', rounded(Math.max(node.rejected, browser.rejected)), PROMPT_MS),
      atMost('Threads have stopped in Node, ms', rounded(node.stopped), PROMPT_MS),
    ],
  };
};
