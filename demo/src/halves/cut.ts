import type { Picture } from 'convex-kernelized-sorting';
import { range } from 'd3-array';
import type { Collection, Problem } from '../problem.ts';
import { shuffledOrder } from '../shuffle.ts';

const CUTS = { vertical: ['left', 'right'], horizontal: ['top', 'bottom'] } as const;

export type Cut = keyof typeof CUTS;

type Part = (typeof CUTS)[Cut][number];

const BYTES_PER_PIXEL = 4;

/** The paper's puzzle: first halves against shuffled second halves. */
export function cutInHalves(images: Picture[], { names, prints }: Collection, cut: Cut): Problem {
  const order = shuffledOrder(images.length);
  const [firstPart, secondPart] = CUTS[cut];
  const firsts = images.map((image) => half(image, firstPart));
  const seconds = images.map((image) => half(image, secondPart));
  const collect = (halves: Picture[], part: Part, originals: number[]): Collection => ({
    set: { images: originals.map((original) => halves[original] as Picture) },
    names: originals.map((original) => `${names[original]} (${part})`),
    prints: originals.map((original) => prints[original] ?? 0),
  });
  /** A join is right if it makes one of the pictures, which a copy of the true half does too. */
  const isRight = (a: number, b: number) =>
    [firsts, seconds].some((halves) => samePicture(halves[a] as Picture, halves[order[b] ?? -1] as Picture));
  return {
    a: collect(firsts, firstPart, range(images.length)),
    b: collect(seconds, secondPart, order),
    answer: { count: images.length, isRight },
  };
}

function samePicture(first: Picture, second: Picture): boolean {
  if (first === second) return true;
  const sameSize = first.width === second.width && first.height === second.height;
  return sameSize && first.data.every((byte, at) => byte === second.data[at]);
}

/** An odd side loses its middle line, which would otherwise be in both halves. */
function half(picture: Picture, part: Part): Picture {
  const halved = (length: number) => Math.max(1, Math.floor(length / 2));
  const sideBySide = part === 'left' || part === 'right';
  const width = sideBySide ? halved(picture.width) : picture.width;
  const height = sideBySide ? picture.height : halved(picture.height);
  const left = part === 'right' ? picture.width - width : 0;
  const top = part === 'bottom' ? picture.height - height : 0;
  const rowBytes = width * BYTES_PER_PIXEL;
  const data = new Uint8ClampedArray(rowBytes * height);
  for (let y = 0; y < height; y++) {
    const start = ((top + y) * picture.width + left) * BYTES_PER_PIXEL;
    data.set(picture.data.subarray(start, start + rowBytes), y * rowBytes);
  }
  return { width, height, data };
}
