// Sets that overlap only partly, draw after draw.
import { min, range } from 'd3-array';
import { openCorpora } from '../accuracy/corpora.js';
import { overlappingPassages } from '../accuracy/overlap.js';
import { generator } from '../lib/random.js';
import { loadPackage } from '../lib/released.js';
import { countCorrect } from '../lib/score.js';
import { atLeast } from '../lib/targets.js';
import { type Part, rounded } from './page.js';

const DRAWS = 10;

export const overlap: Part = async ({ data, released }) => {
  const { match } = await loadPackage(released);
  const corpora = openCorpora(data);
  const rows = [];
  for (const draw of range(DRAWS)) {
    const { a, b, origins } = overlappingPassages(corpora, generator(draw));
    const start = performance.now();
    const result = await match(a.set, b.set, { threads: 1 });
    rows.push({
      Draw: draw + 1,
      Correct: countCorrect(result, origins),
      'True pairs': origins.filter((origin) => origin >= 0).length,
      Reliable: result.reliable,
      Seconds: rounded((performance.now() - start) / 1000),
    });
  }
  return {
    rows,
    targets: [
      atLeast('Least share of the true pairs', min(rows, (row) => row.Correct / row['True pairs']) as number, 0.96),
      atLeast('Draws called reliable', rows.filter((row) => row.Reliable).length, DRAWS),
    ],
  };
};
