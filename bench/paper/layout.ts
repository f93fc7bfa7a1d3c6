// Images and colours laid out on a grid.
import { type LayoutOptions, layout, type Picture } from 'convex-kernelized-sorting';
import { permute, range, shuffler } from 'd3-array';
import { randomInt, randomLcg } from 'd3-random';
import { loadPictures } from '../lib/data.js';
import { dpq16, euclideanDistances } from '../lib/dpq.js';
import { labPixels } from '../lib/paper-kernel.js';
import { printTable } from '../lib/table.js';
import { repeat, runsOnSameItems, type Settings, type Summary } from './trials.js';

const IMAGE_GRID = { rows: 16, cols: 20 };

const COLOUR_GRID = { rows: 32, cols: 32 };
const COLOUR_DRAWS = 3;

type Arranger = 'random' | NonNullable<LayoutOptions['method']>;

export async function layouts(folder: string, { runs }: Settings): Promise<void> {
  const images = await loadPictures(folder);
  const distances = euclideanDistances(images.map(labPixels));
  const measure = (arranger: Arranger) =>
    repeat(`Layout, ${arranger}`, arranger === 'random' ? runs : runsOnSameItems(arranger, runs), async (run) =>
      dpq16(distances, await arrangeImages(images, arranger, run)),
    );
  const found = {
    random: await measure('random'),
    cks: await measure('cks'),
    ks: await measure('ks'),
    auto: await measure('auto'),
  };
  const colours = await repeat('Layout of colours', COLOUR_DRAWS, colourQuality);
  printTable('Layout', Object.entries({ ...found, 'auto, 1,024 colours': colours }).map(toRow));
}

function toRow([arranger, { runs, mean, best }]: [string, Summary]) {
  return { Layout: arranger, Runs: runs, 'Mean DPQ₁₆': mean.toFixed(3), 'Best DPQ₁₆': best.toFixed(3) };
}

/** Shuffles the images, lays them out, and returns their positions in the original order. */
async function arrangeImages(images: Picture[], arranger: Arranger, run: number): Promise<number[][]> {
  const order = shuffler(randomLcg(run))(range(images.length));
  const positions =
    arranger === 'random'
      ? order.map((_, cell) => [cell % IMAGE_GRID.cols, Math.floor(cell / IMAGE_GRID.cols)])
      : (await layout({ images: permute(images, order) }, IMAGE_GRID, { method: arranger, seed: run })).positions;
  return images.map((_, image) => positions[order.indexOf(image)]);
}

async function colourQuality(seed: number): Promise<number> {
  const byte = randomInt.source(randomLcg(seed))(256);
  const vectors = range(COLOUR_GRID.rows * COLOUR_GRID.cols).map(() => [byte(), byte(), byte()]);
  const { positions } = await layout({ vectors }, COLOUR_GRID, { seed });
  return dpq16(euclideanDistances(vectors), positions);
}
