// Sets with no true pair, where the only honest answer is "unreliable".
import { range } from 'd3-array';
import { randomNormal } from 'd3-random';
import type { Random } from '../lib/random.js';
import type { Corpora } from './corpora.js';
import { atLeast, atMost, under } from './measures.js';
import { DOCUMENTS, IMAGES, type Kind, makePuzzle, VECTORS } from './puzzle.js';
import { DRAWS, type Row } from './row.js';
import { dropDifferent, numbered, type Sides, sample } from './subsets.js';

const GOALS = [atMost('reliable', 0), atLeast('warned', 1), under('confident', 0.05)];

export function unrelatedRows({ europarl, pictures }: Corpora): Row[] {
  return [
    disjointHalves('halves of Europarl, English with German', 'europarl', DOCUMENTS, () => [
      europarl('en'),
      europarl('de'),
    ]),
    disjointHalves('halves of Europarl, both English', 'europarl', DOCUMENTS, () => [europarl('en'), europarl('en')]),
    disjointHalves('photos, 320 a side', 'photos', IMAGES, async (random) => {
      const photos = sample(numbered(await pictures('photos')), 640, random);
      return [photos, photos];
    }),
    ...[10, 50].map((dimensions) =>
      disjointHalves(`random vectors, 200 a side in ${dimensions} dimensions`, 'random vectors', VECTORS, (random) => {
        const normal = randomNormal.source(random)();
        const points = numbered(range(400).map(() => range(dimensions).map(normal)));
        return [points, points];
      }),
    ),
  ];
}

function disjointHalves<T>(
  name: string,
  dataSet: string,
  kind: Kind<T>,
  sides: (random: Random) => Sides<T> | Promise<Sides<T>>,
): Row {
  return {
    name: `Unrelated: ${name}`,
    dataSet,
    group: 'unrelated',
    draws: DRAWS.randomCut,
    draw: async (random) => [makePuzzle(kind, ...dropDifferent(await sides(random), 0.5, random), random)],
    goals: { plain: GOALS, hints: GOALS, kernel: GOALS },
  };
}
