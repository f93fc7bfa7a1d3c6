// Ways to draw two sets in which no item has a partner.
import { join } from 'node:path';
import type { ObjectSet } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import { randomNormal } from 'd3-random';
import { versesOf } from '../lib/bible.js';
import { loadPictures, loadTranslations } from '../lib/data.js';
import { euclideanDistances } from '../lib/dpq.js';
import { noisyGraphs } from '../lib/generated-graphs.js';
import { products } from '../lib/generated-records.js';
import { aligned, type JobSet, pick, type Sets, shuffledItems } from '../lib/job.js';
import { gaussianKernel } from '../lib/paper-kernel.js';
import { generator, type Random } from '../lib/random.js';
import { readJob } from '../lib/read-job.js';

type Draw = (size: number, random: Random, turn: number) => ObjectSet[];

interface Family {
  open(data: string): Draw | Promise<Draw>;
  /** The sizes drawn once each, after the small ones. */
  large: number[];
}

/** Eight, so that they do not fall in step with the seven small sizes. */
const COLUMNS = [2, 3, 64, 8, 16, 32, 128, 384];

/** Random items of a real job: first of a, then of b, leaving out the partners of the first. */
function strangers(read: (data: string) => Sets | Promise<Sets>, large: number[]): Family {
  async function open(data: string): Promise<Draw> {
    const { a, b, truth } = await read(data);
    return (size, random) => {
      const ofA = new Set(shuffledItems(a, random).slice(0, size));
      const partners = new Set(truth.filter(([item]) => ofA.has(item)).map(([, partner]) => partner));
      const ofB = shuffledItems(b, random).filter((item) => !partners.has(item));
      return [pick(a, [...ofA]), pick(b, ofB.slice(0, size))];
    };
  }
  return { open, large };
}

function independent(make: (size: number, random: Random, turn: number) => ObjectSet, large: number[]): Family {
  return { open: () => (size, random, turn) => [make(size, random, turn), make(size, random, turn)], large };
}

const job = (name: string) => (data: string) => readJob(data, name);

const verses = (language: string) => (data: string) => {
  const { a, b } = loadTranslations(join(data, 'bible'), 'en', language);
  return aligned({ documents: versesOf(a) }, { documents: versesOf(b) });
};

async function photos(data: string): Promise<Sets> {
  const images = await loadPictures(join(data, 'photos'));
  return aligned({ images }, { images });
}

function catalogues(): Sets {
  const { a, b } = products(2000, generator(0));
  return aligned({ records: a }, { records: b });
}

function points(size: number, random: Random, turn: number): number[][] {
  const normal = randomNormal.source(random)();
  return range(size).map(() => range(COLUMNS[turn % COLUMNS.length]).map(() => normal()));
}

function graph(nodes: number, random: Random, turn: number): JobSet {
  const model = turn % 2 === 0 ? 'preferential' : 'uniform';
  return { graph: noisyGraphs({ nodes, model, directed: turn % 4 < 2 }, random).a };
}

export const FAMILIES: Record<string, Family> = {
  'Tables of people': strangers(job('people'), [300, 1500]),
  'Tables of payments': strangers(job('payments'), [300]),
  'Tables of products': strangers(catalogues, [300]),
  'Embeddings in cells': strangers(job('authors-embedded'), [300]),
  Names: strangers(job('countries-de'), [120]),
  'Verses, Finnish': strangers(verses('fi'), [300, 1000]),
  'Verses, Chinese': strangers(verses('zh'), [300]),
  Photos: strangers(photos, [300]),
  'Word vectors': strangers(job('words-es'), [300]),
  'Random vectors': independent((...recipe) => ({ vectors: points(...recipe) }), [3000, 300, 300, 300, 300, 300]),
  Kernels: independent((...recipe) => ({ kernel: gaussianKernel(points(...recipe)) }), [300]),
  Distances: independent((...recipe) => ({ distances: euclideanDistances(points(...recipe)) }), []),
  Graphs: independent(graph, [300, 300]),
};
