// A picture of the soft matrix that 'cks' learns for the image halves. It shows weights, and nothing of the images.

import { join } from 'node:path';
import { match } from 'convex-kernelized-sorting';
import { max, mean, range } from 'd3-array';
import sharp from 'sharp';
import { loadPictures } from '../lib/data.js';
import { ROOT } from '../lib/package.js';
import { cutInHalves } from '../lib/pictures.js';
import { countCorrect } from '../lib/score.js';
import { shuffleSide } from '../lib/shuffle.js';
import { printTable } from '../lib/table.js';

const PICTURE = join(ROOT, 'docs/paper-soft.png');
const PIXELS_PER_ENTRY = 2;

export async function softMatrix(folder: string): Promise<void> {
  const { a, b, origins } = shuffleSide(cutInHalves(await loadPictures(folder)), 0);
  const result = await match({ images: a }, { images: b }, { method: 'cks', hints: false });

  const items = range(a.length);
  const trueColumns = items.map((item) => origins.indexOf(item));
  const weights = items.map((row) => trueColumns.map((column) => result.soft.data[row * b.length + column]));
  const largest = max(result.soft.data) as number;
  await drawWeights(weights, largest);

  const row = {
    'Correct pairs': `${countCorrect(result, origins)} of ${a.length}`,
    'Mean weight of a true pair': mean(items, (item) => weights[item][item]) as number,
    'Weight in a flat matrix': 1 / b.length,
    'Largest weight (black)': largest,
  };
  printTable('The soft matrix', [row]);
}

/** Darkness is the square root of the weight, or the runners-up would not show. */
async function drawWeights(weights: number[][], largest: number): Promise<void> {
  const side = weights.length;
  const greys = Uint8ClampedArray.from(weights.flat(), (weight) => 255 * (1 - Math.sqrt(weight / largest)));
  await sharp(greys, { raw: { width: side, height: side, channels: 1 } })
    .resize({ width: side * PIXELS_PER_ENTRY, kernel: 'nearest' })
    .toColourspace('b-w')
    .png({ compressionLevel: 9 })
    .toFile(PICTURE);
}
