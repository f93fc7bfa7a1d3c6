import type { Picture } from 'convex-kernelized-sorting';
import { memoise } from '../lib/memoise.js';
import { alteredCopy, type Cut, cutInHalves, greyscale } from '../lib/pictures.js';
import type { Corpora } from './corpora.js';
import { atLeast } from './measures.js';
import { type Collection, IMAGES, makePuzzle } from './puzzle.js';
import { DRAWS, type Row } from './row.js';
import { numbered, sample } from './subsets.js';

export function imageRows({ pictures }: Corpora): Row[] {
  const images = () => pictures('images-320');
  const photos = (start: number) => async () => (await pictures('photos')).slice(start, start + 320);
  const cuts = [
    { name: 'left and right', dataSet: 'images-320', source: images, horizontal: false, least: 312 },
    { name: 'top and bottom', dataSet: 'images-320', source: images, horizontal: true, least: 285 },
    { name: 'left and right', dataSet: 'photos', source: photos(0), horizontal: false, least: 312 },
  ];
  const ofCopies = {
    dataSet: 'images-320',
    group: 'images',
    headline: ['hints'],
    goals: { hints: [atLeast('share', 0.98)] },
  } satisfies Partial<Row>;
  return [
    ...cuts.map(
      ({ name, dataSet, source, horizontal, least }): Row => ({
        name: `Halves of ${dataSet}, ${name}`,
        dataSet,
        group: 'images',
        draw: halves(source, { horizontal }),
        goals: { plain: [atLeast('right', least)] },
      }),
    ),
    ...cuts.map(
      ({ name, dataSet, source, horizontal }): Row => ({
        name: `Halves of ${dataSet}, ${name}, with a gap`,
        dataSet,
        group: 'images',
        draw: halves(source, { horizontal, gap: 2 }),
      }),
    ),
    {
      name: 'Greyscale copies',
      dataSet: 'images-320',
      group: 'images',
      draw: async (random) => {
        const originals = await images();
        return [makePuzzle(IMAGES, numbered(originals), numbered(originals.map((image) => greyscale(image))), random)];
      },
      goals: { plain: [atLeast('share', 0.98)] },
    },
    { name: 'Altered copies', ...ofCopies, draw: alteredCopies(images, 320, 320) },
    { name: 'Altered copies, 10 among 100', ...ofCopies, draws: DRAWS.small, draw: alteredCopies(images, 10, 100) },
    {
      name: 'Other: more photos, top and bottom',
      dataSet: 'photos',
      group: 'other pairings',
      draw: halves(photos(320), { horizontal: true }),
    },
  ];
}

type Source = () => Promise<Picture[]>;

function halves(source: Source, cut: Cut): Row['draw'] {
  const sides = memoise(async (from: Source) => {
    const { a, b } = cutInHalves(await from(), cut);
    return [a, b].map(numbered);
  });
  return async (random) => {
    const [a, b] = await sides(source);
    return [makePuzzle(IMAGES, a, b, random)];
  };
}

function alteredCopies(source: Source, copyCount: number, originalCount: number): Row['draw'] {
  return async (random) => {
    const originals = sample(numbered(await source()), originalCount, random);
    const copies: Collection<Picture> = new Map();
    for (const [id, picture] of sample(originals, copyCount, random))
      copies.set(id, await alteredCopy(picture, random));
    return [makePuzzle(IMAGES, copies, originals, random)];
  };
}
