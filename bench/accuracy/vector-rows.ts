import { mean } from 'd3-array';
import { randomNormal } from 'd3-random';
import { memoise } from '../lib/memoise.js';
import type { Random } from '../lib/random.js';
import { lsaVectors } from '../lib/text-kernel.js';
import type { Corpora } from './corpora.js';
import { atLeast, atMost } from './measures.js';
import { type Collection, makePuzzle, VECTORS } from './puzzle.js';
import type { Row } from './row.js';

type Vectors = Collection<number[]>;
type Distortion = (vectors: Vectors, random: Random) => Vectors;

const LSA_DIMENSIONS = { en: 64, de: 128 };

export function vectorRows({ europarl, cells }: Corpora): Row[] {
  const lsa = memoise((language: keyof typeof LSA_DIMENSIONS): Vectors => {
    const texts = europarl(language);
    const vectors = lsaVectors([...texts.values()], LSA_DIMENSIONS[language]);
    return new Map([...texts.keys()].map((id, index) => [id, vectors[index]]));
  });
  const lsaRow = (name: string, distortions: Distortion[]): Row => ({
    name,
    dataSet: 'europarl',
    group: 'vectors',
    draw: (random) => {
      const german = distortions.reduce((vectors, distort) => distort(vectors, random), lsa('de'));
      return [makePuzzle(VECTORS, lsa('en'), german, random)];
    },
    goals: { plain: [atLeast('share', 0.95)] },
  });
  return [
    lsaRow('LSA vectors', []),
    lsaRow('LSA vectors, uneven rows then an offset', [stretchRows, addOffset]),
    lsaRow('LSA vectors, an offset then uneven rows', [addOffset, stretchRows]),
    {
      name: 'Cells',
      dataSet: 'cells',
      group: 'vectors',
      continuous: true,
      draw: (random) => [makePuzzle(VECTORS, cells('atac'), cells('rna'), random)],
      goals: { plain: [atMost('foscttm', 0.17)] },
    },
  ];
}

/** Multiplies each row by its own factor, from a half to two. */
function stretchRows(vectors: Vectors, random: Random): Vectors {
  return mapRows(vectors, (row) => {
    const factor = 2 ** (2 * random() - 1);
    return row.map((value) => value * factor);
  });
}

/** Adds to every row one random vector, about twice as long as the average row. */
function addOffset(vectors: Vectors, random: Random): Vectors {
  const rows = [...vectors.values()];
  const length = 2 * (mean(rows, (row) => Math.hypot(...row)) as number);
  const offset = rows[0].map(randomNormal.source(random)(0, length / Math.sqrt(rows[0].length)));
  return mapRows(vectors, (row) => row.map((value, k) => value + offset[k]));
}

function mapRows(vectors: Vectors, change: (row: number[]) => number[]): Vectors {
  return new Map([...vectors].map(([id, row]) => [id, change(row)]));
}
