// What the ablation runs: every row of the accuracy benchmark, the real jobs, and these.
import { openCorpora } from '../accuracy/corpora.js';
import { overlappingPassages } from '../accuracy/overlap.js';
import { DOCUMENTS, type Kind, makePuzzle, VECTORS } from '../accuracy/puzzle.js';
import type { Row } from '../accuracy/row.js';
import { accuracyRows } from '../accuracy/rows.js';
import { numbered, sampleBoth } from '../accuracy/subsets.js';
import type { Aligned } from '../lib/data.js';
import { mixtureVectors, sharedClusters, topicDocuments } from '../lib/generated.js';
import type { Random } from '../lib/random.js';
import { jobRows } from './job-rows.js';
import { plantedRows } from './planted-rows.js';

function generated<T>(kind: Kind<T>, make: (count: number, random: Random) => Aligned<T>, count: number): Row['draw'] {
  return (random) => {
    const { a, b } = make(count, random);
    return [makePuzzle(kind, numbered(a), numbered(b), random)];
  };
}

/** The slowest come first, so that the processes end together. */
export function ablationRows(data: string): Row[] {
  const corpora = openCorpora(data);
  const { passages } = corpora;
  return [
    {
      name: 'Generated documents, 10,000',
      dataSet: 'generated documents',
      group: 'documents',
      variants: ['plain'],
      draw: generated(DOCUMENTS, topicDocuments, 10_000),
    },
    {
      name: 'Generated vectors, 10,000',
      dataSet: 'generated vectors',
      group: 'vectors',
      variants: ['plain'],
      draw: generated(VECTORS, mixtureVectors, 10_000),
    },
    {
      name: 'Passages',
      dataSet: 'bible',
      group: 'documents',
      variants: ['plain'],
      draw: (random) => [makePuzzle(DOCUMENTS, passages('en'), passages('zh'), random)],
    },
    {
      name: 'Passages, 2,000',
      dataSet: 'bible',
      group: 'documents',
      variants: ['kernel'],
      draw: (random) => [makePuzzle(DOCUMENTS, ...sampleBoth([passages('en'), passages('zh')], 2_000, random), random)],
    },
    {
      name: 'Passages, 70% shared',
      dataSet: 'bible',
      group: 'documents',
      variants: ['hints'],
      draw: (random) => [overlappingPassages(corpora, random)],
    },
    {
      name: 'Generated clusters',
      dataSet: 'generated clusters',
      group: 'vectors',
      variants: ['plain'],
      continuous: true,
      draw: generated(VECTORS, sharedClusters, 1_000),
    },
    ...plantedRows(),
    ...jobRows(data),
    ...accuracyRows(corpora),
  ];
}
