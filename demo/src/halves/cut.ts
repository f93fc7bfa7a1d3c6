import type { Picture } from 'convex-kernelized-sorting';
import type { Problem } from '../problem.ts';
import { shuffledOrder } from '../shuffle.ts';

const BYTES_PER_PIXEL = 4;

/** The paper's puzzle: left halves against shuffled right halves. */
export function cutInHalves(images: Picture[], names: string[]): Problem {
  const order = shuffledOrder(images.length);
  const answer = new Array<number>(images.length);
  for (const [position, original] of order.entries()) answer[original] = position;
  return {
    a: { set: { images: images.map((image) => half(image, 'left')) }, names: names.map((name) => `${name} (left)`) },
    b: {
      set: { images: order.map((original) => half(images[original] as Picture, 'right')) },
      names: order.map((original) => `${names[original]} (right)`),
    },
    answer,
  };
}

/** An odd width loses its middle column, which would otherwise be in both halves. */
function half(picture: Picture, side: 'left' | 'right'): Picture {
  const { height } = picture;
  const width = Math.max(1, Math.floor(picture.width / 2));
  const left = side === 'left' ? 0 : picture.width - width;
  const rowBytes = width * BYTES_PER_PIXEL;
  const data = new Uint8ClampedArray(rowBytes * height);
  for (let y = 0; y < height; y++) {
    const start = (y * picture.width + left) * BYTES_PER_PIXEL;
    data.set(picture.data.subarray(start, start + rowBytes), y * rowBytes);
  }
  return { width, height, data };
}
