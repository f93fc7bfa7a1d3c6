import type { Picture } from 'convex-kernelized-sorting';
import sharp from 'sharp';
import { type Aligned, pixelsOf } from './data.js';
import type { Random } from './random.js';

const BYTES_PER_PIXEL = 4;
const READ_SIDE = 160;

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

/** Left against right. */
export function cutInHalves(pictures: Picture[]): Aligned<Picture> {
  const halves = (side: 0 | 1) =>
    pictures.map((picture) => {
      const width = Math.floor(picture.width / 2);
      return crop(picture, { left: side * width, top: 0, width, height: picture.height });
    });
  return { a: halves(0), b: halves(1) };
}

/** That share of the width and of the height, from a random place. */
export function randomCrop(picture: Picture, share: number, random: Random): Picture {
  const [[left, width], [top, height]] = [picture.width, picture.height].map((length) => {
    const kept = Math.round(share * length);
    return [Math.floor(random() * (length - kept + 1)), kept];
  });
  return crop(picture, { left, top, width, height });
}

const open = ({ width, height, data }: Picture) => sharp(data, { raw: { width, height, channels: BYTES_PER_PIXEL } });

/** To the size at which `readSet` gives a picture. */
export const reduce = (picture: Picture): Promise<Picture> =>
  pixelsOf(open(picture).resize(READ_SIDE, READ_SIDE, { fit: 'inside', withoutEnlargement: true }));

/** Cropped by up to 20%, shrunk by up to half, up to 20% lighter or darker, perhaps mirrored, and saved as a poor JPEG. */
export async function editedCopy(picture: Picture, random: Random): Promise<Picture> {
  const cropped = randomCrop(picture, 1 - 0.2 * random(), random);
  const saved = open(cropped)
    .resize(Math.round(cropped.width * (1 - 0.5 * random())))
    .modulate({ brightness: 0.8 + 0.4 * random() })
    .flop(random() < 0.25)
    .jpeg({ quality: 40 });
  return pixelsOf(sharp(await saved.toBuffer()));
}
