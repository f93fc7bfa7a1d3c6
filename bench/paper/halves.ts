// The left halves of images matched with their right halves, for sets of several sizes.
import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { loadPictures } from '../lib/data.js';
import { cutInHalves } from '../lib/pictures.js';
import { printTable, type Row } from '../lib/table.js';
import { correctPairs, GENERAL_METHODS, meanAndBest, repeat, runsOnSameItems, type Settings } from './trials.js';

const SIZES = [20, 80, 320];

export async function halves(folder: string, { runs, methods }: Settings): Promise<void> {
  const pictures = await loadPictures(folder);
  const rows: Row[] = [];
  for (const size of SIZES.filter((size) => size <= pictures.length)) {
    const draw = (run: number) => cutInHalves(shuffler(randomLcg(run))([...pictures]).slice(0, size));
    const row: Row = { Images: size };
    for (const method of GENERAL_METHODS.filter((method) => methods.test(method))) {
      const count = size < pictures.length ? runs : runsOnSameItems(method, runs);
      const summary = await repeat(`Halves of ${size}, ${method}`, count, (run) =>
        correctPairs(draw(run), (images) => ({ images }), method, run),
      );
      row[method] = meanAndBest(summary, 1);
    }
    rows.push(row);
  }
  printTable('Image halves', rows);
}
