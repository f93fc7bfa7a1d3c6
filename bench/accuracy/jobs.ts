// The matching jobs. To add one, add an entry.
import { join } from 'node:path';
import type { RecordSet } from 'convex-kernelized-sorting';
import type { ReadOptions } from 'convex-kernelized-sorting/files';
import { range, shuffler } from 'd3-array';
import { passagesOf, versesOf } from '../lib/bible.js';
import { loadPictures, loadTranslations } from '../lib/data.js';
import { aligned, type JobSet, pickBoth, type Sets, shuffledItems, sizeOf } from '../lib/job.js';
import { paperKernel } from '../lib/paper-kernel.js';
import { cutInHalves, randomCrop, reduce } from '../lib/pictures.js';
import type { Random } from '../lib/random.js';
import { readJob } from '../lib/read-job.js';
import { lsaVectors, tfIdfKernel } from '../lib/text-kernel.js';

/** A function of peers.py, with its settings. */
type Peer =
  | { task: 'tf_idf'; columns?: [ofA: string, ofB: string]; shared?: boolean }
  | { task: 'faq' | 'pot' }
  | { task: 'procrustes'; known: number };

export interface Job {
  draw(data: string, random: Random): Sets | Promise<Sets>;
  options?: { hints?: false; pairing?: 'many-to-one' };
  peers?: Peer[];
}

const TF_IDF: Peer = { task: 'tf_idf' };
const GRAPH_PEERS: Peer[] = [{ task: 'faq' }, { task: 'pot' }];

const files = (name: string, peers: Peer[] = [TF_IDF], reading?: ReadOptions): Job => ({
  draw: (data) => readJob(data, name, reading),
  peers,
});

const manyToOne = (name: string): Job => ({
  ...files(name, [{ task: 'tf_idf', shared: true }]),
  options: { pairing: 'many-to-one' },
});

const changed = (job: Job, change: (sets: Sets, random: Random) => Sets): Job => ({
  ...job,
  draw: async (data, random) => change(await job.draw(data, random), random),
});

const byStructure = (draw: Job['draw']): Job => ({ draw, options: { hints: false } });

const asDocuments = (documents: string[]): JobSet => ({ documents });

/** English against another language. */
const texts = (corpus: string, language: string, toSet: (texts: string[], side: number) => JobSet = asDocuments) =>
  byStructure((data) => {
    const { a, b } = loadTranslations(join(data, corpus), 'en', language);
    return aligned(toSet(a, 0), toSet(b, 1));
  });

const passages = (language: string) => texts('bible', language, (chapters) => asDocuments(passagesOf(chapters)));

const halves = (asKernels: boolean) =>
  byStructure(async (data) => {
    const sides = cutInHalves(await loadPictures(join(data, 'images-320')));
    const [a, b] = [sides.a, sides.b].map((images) => (asKernels ? { kernel: paperKernel(images) } : { images }));
    return aligned(a, b);
  });

async function crops(data: string, random: Random): Promise<Sets> {
  const scenes = await loadPictures(join(data, 'scenes'));
  const cut = scenes.map((scene) => randomCrop(scene, 0.5, random));
  return aligned({ images: await Promise.all(scenes.map(reduce)) }, { images: await Promise.all(cut.map(reduce)) });
}

/** Of sets in one order: `count` random items a side, of which `shared` have a partner. */
const overlapping = (count: number, shared: number) => (sets: Sets, random: Random) => {
  const order = shuffledItems(sets.a, random);
  return pickBoth(sets, order.slice(0, count), order.slice(count - shared, 2 * count - shared));
};

/** Each of the other pairs loses one of its items, from either side in turn. */
const keepingPairs = (share: number) => (sets: Sets, random: Random) => {
  const broken = shuffler(random)([...sets.truth]).slice(share * sets.truth.length);
  const [ofA, ofB] = [sets.a, sets.b].map((set, side) => {
    const lost = new Set(broken.filter((_, k) => k % 2 === side).map((pair) => pair[side]));
    return range(sizeOf(set)).filter((item) => !lost.has(item));
  });
  return pickBoth(sets, ofA, ofB);
};

/** `count` items a side, of which only `shared` have a partner there. */
const fewShared = (count: number, shared: number) => (sets: Sets, random: Random) => {
  const [ofA, ofB] = [sets.a, sets.b].map((set, side) => {
    const paired = sets.truth.map((pair) => pair[side]);
    const alone = shuffledItems(set, random).filter((item) => !paired.includes(item));
    return [...paired.slice(0, shared), ...alone].slice(0, count);
  });
  return pickBoth(sets, ofA, ofB);
};

function negated(sets: Sets): Sets {
  const records = (sets.b as RecordSet).records.map((row) => ({ ...row, Sum: `-${row.Sum}` }));
  return { ...sets, b: { records } };
}

export const JOBS: Record<string, Job> = {
  people: files('people'),
  'people, 20 shared': changed(files('people'), fewShared(600, 20)),
  payments: files('payments'),
  'payments, negated': changed(files('payments'), negated),
  'abt-buy': files('abt-buy'),
  'abt-buy, 30% kept': changed(files('abt-buy'), keepingPairs(0.3)),
  'amazon-google': files('amazon-google', [TF_IDF, { task: 'tf_idf', columns: ['title', 'name'] }]),
  restaurants: files('restaurants'),
  'authors-embedded': files('authors-embedded', []),
  museums: manyToOne('museums'),
  hospitals: manyToOne('hospitals'),
  'countries-de': files('countries-de'),
  'countries-ru': files('countries-ru'),
  'git-messages-de': files('git-messages-de'),
  'man-pages-ja': files('man-pages-ja'),
  worm: files('worm', GRAPH_PEERS, { directed: true }),
  yeast: files('yeast', GRAPH_PEERS),
  'words-es': files('words-es', [{ task: 'procrustes', known: 25 }]),
  'words-zh': files('words-zh', [{ task: 'procrustes', known: 25 }]),
  'scenes, cropped': { draw: crops },
  'Europarl, Finnish': texts('europarl', 'fi'),
  'Europarl, kernels': texts('europarl', 'fi', (documents) => ({ kernel: tfIdfKernel(documents) })),
  'Europarl, LSA': texts('europarl', 'de', (documents, side) => ({ vectors: lsaVectors(documents, [64, 48][side]) })),
  'Europarl, 75% shared': changed(texts('europarl', 'fi'), overlapping(252, 189)),
  'Bible chapters': texts('bible', 'zh'),
  'Bible passages': passages('zh'),
  'passages, 70% shared': changed(passages('zh'), overlapping(1600, 1120)),
  'Bible verses': texts('bible', 'fi', (chapters) => asDocuments(versesOf(chapters).slice(0, 2000))),
  halves: halves(false),
  'halves, kernels': halves(true),
};
