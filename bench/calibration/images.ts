// Halves and altered copies of the photos that no reported match uses.
import type { Picture } from 'convex-kernelized-sorting';
import { shuffler } from 'd3-array';
import type { Corpora } from '../accuracy/corpora.js';
import { alteredCopy, cutInHalves } from '../lib/pictures.js';
import type { Random } from '../lib/random.js';
import { oneOf } from './chance.js';
import type { World } from './plan.js';

const FIRST_PHOTO = 640;

const toSet = (images: Picture[]) => ({ images });

export function imageWorlds({ pictures }: Corpora) {
  const photos = async (count: number, random: Random) =>
    shuffler(random)((await pictures('photos')).slice(FIRST_PHOTO)).slice(0, count);
  return {
    async halves(count: number, random: Random): Promise<World<Picture>> {
      const cut = { horizontal: random() < 0.5, gap: oneOf([0, 0, 2, 4], random) };
      const { a, b } = cutInHalves(await photos(count, random), cut);
      return { copy: (source, side) => [a, b][side][source], toSet };
    },
    async alteredCopies(count: number, random: Random): Promise<World<Picture>> {
      const originals = await photos(count, random);
      return {
        copy: (source, side) => (side === 0 ? originals[source] : alteredCopy(originals[source], random)),
        toSet,
      };
    },
  };
}
