// The largest sets, which are generated: growth, memory and abort.
import { isotropicVectors, mixtureVectors, topicDocuments } from '../lib/generated.js';
import { generator } from '../lib/random.js';
import { atLeast, atMost, type Target } from '../lib/targets.js';
import { abortInChromium, matchInChromium } from './chromium.js';
import { type Input, saveDocuments, saveVectors } from './inputs.js';
import { inNode, type Measured } from './measure.js';
import { costCells, growthExponent, matchCells, type Part, peakTarget, rounded } from './page.js';

/** A page is handed its input as text, which for more would outweigh the match. */
const MOST_ON_PAGE = 10_000;
/** For each item: the abort falls in the middle of the work at any size. */
const ABORT_DELAY_MS = 0.05;
const PROMPT_MS = 200;

function sizeTargets(items: number, run: Measured & { correct: number }): Target[] {
  return [atLeast(`Share recovered of ${items.toLocaleString('en')}`, run.correct / items, 0.95), peakTarget(run, 2)];
}

function growth(make: (count: number) => Input): Part {
  return async ({ items, matchLarge }) => {
    // Only the smaller set would fill a dense `soft`, and that would flatter the exponent.
    const options = { hints: false, threads: 1, soft: false };
    const small = matchLarge(make(Math.round(items / 10)), options);
    const large = matchLarge(make(items), options, 1);
    return {
      rows: [small, large].map(matchCells),
      targets: [atMost('Exponent of growth', growthExponent(small, large), 1.3), ...sizeTargets(items, large)],
    };
  };
}

const mixture = (count: number) => mixtureVectors(count, generator(0));

export const documents = growth((count) => saveDocuments(topicDocuments(count, generator(0))));
export const vectors = growth((count) => saveVectors(mixture(count)));
export const isotropic = growth((count) => saveVectors(isotropicVectors(count, generator(0))));

export const inChromium: Part = async (bench) => {
  const items = Math.min(bench.items, MOST_ON_PAGE);
  const run = await matchInChromium(mixture(items));
  return {
    rows: [{ Browser: run.platform, Items: items, Correct: run.correct, ...costCells(run) }],
    targets: sizeTargets(items, run),
  };
};

export const abort: Part = async (bench) => {
  const items = Math.min(bench.items, MOST_ON_PAGE);
  const [sides, delay] = [mixture(items), ABORT_DELAY_MS * items];
  const node = { platform: 'Node', ...inNode('abort', { input: saveVectors(sides), delay }, bench.released) };
  const browser = await abortInChromium(sides, delay);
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
