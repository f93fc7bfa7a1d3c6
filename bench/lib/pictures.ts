import type { Picture } from 'convex-kernelized-sorting';
import sharp from 'sharp';
import type { Aligned } from './data.js';

const BYTES_PER_PIXEL = 4;

interface Region {
  left: number;
  top: number;
  width: number;
  height: number;
}

function crop(picture: Picture, { left, top, width, height }: Region): Picture {
  const rowBytes = width * BYTES_PER_PIXEL;
  const data = new Uint8Array(height * rowBytes);
  for (let row = 0; row < height; row++) {
    const start = ((top + row) * picture.width + left) * BYTES_PER_PIXEL;
    data.set(picture.data.subarray(start, start + rowBytes), row * rowBytes);
  }
  return { width, height, data };
}

export interface Cut {
  /** Top against bottom, in place of left against right. */
  horizontal?: boolean;
  /** Pixels thrown away at the cut, half from each side. */
  gap?: number;
}

export function cutInHalves(pictures: Picture[], { horizontal = false, gap = 0 }: Cut = {}): Aligned<Picture> {
  const halves = (side: 0 | 1) =>
    pictures.map((picture) => {
      const { width, height } = picture;
      const length = Math.floor(((horizontal ? height : width) - gap) / 2);
      const start = side * (length + gap);
      const part = horizontal ? { top: start, height: length } : { left: start, width: length };
      return crop(picture, { left: 0, top: 0, width, height, ...part });
    });
  return { a: halves(0), b: halves(1) };
}

/** Rec. 601 luma, times `gain`. */
export function greyscale({ width, height, data }: Picture, gain = 1): Picture {
  const grey = Uint8ClampedArray.from(data);
  for (let start = 0; start < data.length; start += BYTES_PER_PIXEL) {
    grey.fill(gain * (0.299 * data[start] + 0.587 * data[start + 1] + 0.114 * data[start + 2]), start, start + 3);
  }
  return { width, height, data: grey };
}

/** Cropped by up to 20% each way and scaled back, greyed, brightened by 10% to 30%, then mirrored, turned or both. */
export async function alteredCopy(picture: Picture, random: () => number): Promise<Picture> {
  const integer = (below: number) => Math.floor(random() * below);
  const [[left, width], [top, height]] = [picture.width, picture.height].map((length) => {
    const lost = integer(Math.floor(0.2 * length) + 1);
    return [integer(lost + 1), length - lost];
  });
  const gain = 1.1 + 0.2 * random();
  const orientation = 1 + integer(7);
  const { data, info } = await sharp(crop(picture, { left, top, width, height }).data, {
    raw: { width, height, channels: BYTES_PER_PIXEL },
  })
    .resize(picture.width, picture.height, { fit: 'fill' })
    .flop(orientation >= 4)
    .rotate(90 * (orientation % 4))
    .raw()
    .toBuffer({ resolveWithObject: true });
  return greyscale({ width: info.width, height: info.height, data }, gain);
}
