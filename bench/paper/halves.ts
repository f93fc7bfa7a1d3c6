// The left halves of images matched with their right halves, for sets of several sizes.
import { writeFileSync } from 'node:fs';
import { shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import { loadPictures } from '../lib/data.js';
import { docsPath } from '../lib/docs.js';
import { cutInHalves } from '../lib/pictures.js';
import { formatTable, type Row } from '../lib/table.js';
import type { Section } from './experiment.js';
import { drawHalvesChart, type HalvesScore } from './halves-chart.js';
import { correctPairs, describeRuns, GENERAL_METHODS, meanAndBest, repeat, runsOnSameItems } from './trials.js';

const SIZES = [5, 10, 20, 40, 80, 160, 320];
const CHART = 'paper-halves.svg';

export async function* halves(folder: string, runs: number): AsyncGenerator<Section> {
  const pictures = await loadPictures(folder);
  const scores: HalvesScore[] = [];
  const rows: Row[] = [];
  for (const size of SIZES.filter((size) => size <= pictures.length)) {
    const draw = (run: number) => cutInHalves(shuffler(randomLcg(run))([...pictures]).slice(0, size));
    const row: Row = { Images: size };
    for (const method of GENERAL_METHODS) {
      const count = size < pictures.length ? runs : runsOnSameItems(method, runs);
      const summary = await repeat(`Halves of ${size}, ${method}`, count, (run) =>
        correctPairs(draw(run), (images) => ({ images }), method, run),
      );
      scores.push({ method, size, ...summary });
      row[method] = meanAndBest(summary, 1);
    }
    rows.push(row);
  }
  writeFileSync(docsPath(CHART), drawHalvesChart(scores));
  const paragraphs = [
    `![The share of halves paired correctly by each method, against the number of images](${CHART})`,
    `Correct pairs: ${describeRuns(runs)}.`,
    formatTable(rows),
  ];
  yield { marker: 'halves', title: 'Image halves', markdown: paragraphs.join('\n\n') };
}
