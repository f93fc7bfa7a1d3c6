// The real jobs, each with its peers and targets. To add a job, add an entry.
import { join } from 'node:path';
import { range, shuffler } from 'd3-array';
import { passagesOf } from '../lib/bible.js';
import { loadTexts } from '../lib/data.js';
import { generator, type Random } from '../lib/random.js';
import { type Job, type Sets, shuffleAligned, shuffleSets } from './job.js';
import type { Peer } from './peers.js';
import { asDocuments, asGraph, asRecords, asStrings, asVectors, readSets, type SideReader } from './read.js';

export const JOB_CORPORA = ['pairs', 'bible'];

export interface Entry extends Pick<Job, 'name' | 'family'> {
  /** Where the items come from. */
  dataSet: string;
  options?: Job['options'];
  /** Gives shuffled sets. */
  draw(data: string, random: Random): Sets;
  /** Default 1. */
  draws?: number;
  peers: Peer[];
  /** The least that the mean over the draws may be. */
  targets: { right?: number; f1?: number };
}

const LOPSIDED = { few: 100, many: 3_000 };
const BASELINE: Peer = { task: 'baseline' };
const GRAPH_PEERS: Peer[] = [{ task: 'faq' }, { task: 'pot' }];

function real(
  name: string,
  family: Job['family'],
  reader: SideReader,
  peers: Peer[],
  targets: Entry['targets'],
): Entry {
  const draw: Entry['draw'] = (data, random) => shuffleSets(readSets(join(data, 'pairs', name), reader), random);
  return { name, dataSet: name, family, draw, peers, targets };
}

function lopsided(data: string, random: Random): Sets {
  const [english, finnish] = ['en', 'fi'].map((code) => passagesOf([...loadTexts(join(data, 'bible'), code).values()]));
  const order = shuffler(random)(range(english.length));
  const first = (passages: string[], count: number) => ({ documents: order.slice(0, count).map((k) => passages[k]) });
  return shuffleAligned(first(english, LOPSIDED.few), first(finnish, LOPSIDED.many), random);
}

export const ENTRIES: Entry[] = [
  real('abt-buy', 'records', asRecords, [BASELINE], { right: 1_040, f1: 0.95 }),
  real('amazon-google', 'records', asRecords, [BASELINE, { task: 'baseline', columns: ['title', 'name'] }], {
    right: 875,
  }),
  {
    ...real('amazon-google', 'records', asRecords, [], { f1: 0.65 }),
    name: 'amazon-google, one to many',
    options: { pairing: 'one-to-many' },
  },
  real('restaurants', 'records', asRecords, [BASELINE], { f1: 0.97 }),
  real('countries-de', 'strings', asStrings, [BASELINE], { right: 233 }),
  real('countries-ru', 'strings', asStrings, [BASELINE], { right: 210 }),
  real('git-messages-de', 'strings', asStrings, [BASELINE], { right: 1_830 }),
  real('man-pages-ja', 'documents', asDocuments, [BASELINE], { right: 69, f1: 0.88 }),
  real('worm', 'graphs', asGraph({ directed: true }), GRAPH_PEERS, { right: 111 }),
  real('yeast', 'graphs', asGraph({ directed: false }), GRAPH_PEERS, { right: 700 }),
  real('words-es', 'vectors', asVectors, [{ task: 'procrustes', known: 25 }], { right: 1_300 }),
  real('words-zh', 'vectors', asVectors, [{ task: 'procrustes', known: 24 }], { right: 600 }),
  {
    name: 'passages, 100 against 3,000',
    dataSet: 'bible',
    family: 'documents',
    draw: lopsided,
    draws: 10,
    peers: [BASELINE],
    targets: { right: 50 },
  },
];

export function drawJobs({ name, family, options = {}, draw, draws = 1 }: Entry, data: string): Job[] {
  return range(draws).map((seed) => ({ name, family, options, ...draw(data, generator(seed)) }));
}
