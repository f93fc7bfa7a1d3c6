// Splits the texts of an align job, and turns the core's answer into links.
import type { Job } from '../protocol/messages.js';
import { checkSentenceCount, SIDES } from '../sentences/input.js';
import { packKnownLinks } from '../sentences/known.js';
import { packSentences } from '../sentences/pack.js';
import { type Sentences, splitSentences } from '../sentences/split.js';
import type { AlignResult } from '../sentences/types.js';
import { type Core, type ProgressCallback, unwrap } from './core.js';

export function performAlign(core: Core, job: Job & { task: 'align' }, onProgress: ProgressCallback): AlignResult {
  const [a, b] = SIDES.map((side) => job.texts.map((pair) => splitSentences(pair[side])));
  const [inA, inB] = [a, b].map(rangesOf);
  const ranges = inA.map((range, document) => ({ a: range, b: inB[document] }));
  const known = packKnownLinks(job.known, ranges);
  const cuts = ranges.flatMap(({ a, b }) => [a.first, a.first + a.count, b.first, b.first + b.count]);
  const packed = { ...packSentences(a, b, job.glossary), documents: Int32Array.from(cuts), ...known };
  const documents = unwrap(core.align(packed, onProgress)).map(({ sizes, confidence, reliable }, document) => {
    const next = [0, 0];
    const take = (link: number, side: number) => Array.from({ length: sizes[2 * link + side] }, () => next[side]++);
    const links = Array.from(confidence, (sure, link) => ({ a: take(link, 0), b: take(link, 1), confidence: sure }));
    return { a: a[document].sentences, b: b[document].sentences, links, reliable };
  });
  return { documents };
}

function rangesOf(texts: Sentences[]) {
  let total = 0;
  const ranges = texts.map(({ sentences: { length: count } }) => {
    total += count;
    return { first: total - count, count };
  });
  checkSentenceCount(total);
  return ranges;
}
