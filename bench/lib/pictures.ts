import type { Picture } from 'convex-kernelized-sorting';
import type { Aligned } from './data.js';

const BYTES_PER_PIXEL = 4;

export interface Region {
  left: number;
  top: number;
  width: number;
  height: number;
}

export function crop(picture: Picture, { left, top, width, height }: Region): Picture {
  const rowBytes = width * BYTES_PER_PIXEL;
  const data = new Uint8Array(height * rowBytes);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * picture.width + left) * BYTES_PER_PIXEL;
    data.set(picture.data.subarray(start, start + rowBytes), row * rowBytes);
  }
  return { width, height, data };
}

/** Left halves against right halves. */
export function cutInHalves(pictures: Picture[]): Aligned<Picture> {
  const halves = (side: 0 | 1) =>
    pictures.map((picture) => {
      const width = Math.floor(picture.width / 2);
      return crop(picture, { left: side * width, top: 0, width, height: picture.height });
    });
  return { a: halves(0), b: halves(1) };
}
