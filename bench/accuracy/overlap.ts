import type { Random } from '../lib/random.js';
import type { Corpora } from './corpora.js';
import { DOCUMENTS, makePuzzle, type Puzzle } from './puzzle.js';
import { dropDifferent, sampleBoth } from './subsets.js';

const ITEMS = 1_600;
const ORPHANS = 480;

/** 1,600 random passages a side, in English and Chinese, of which 70% have a partner. */
export function overlappingPassages({ passages }: Corpora, random: Random): Puzzle {
  const both = sampleBoth([passages('en'), passages('zh')], ITEMS + ORPHANS, random);
  return makePuzzle(DOCUMENTS, ...dropDifferent(both, ORPHANS / (ITEMS + ORPHANS), random), random);
}
