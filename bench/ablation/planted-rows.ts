// Generated sets of the kinds that the data has only one of, so that every stage can be judged on two.
import { range } from 'd3-array';
import { randomLogNormal, randomNormal } from 'd3-random';
import type { Row } from '../accuracy/row.js';
import { cipherWorld } from '../calibration/names.js';
import type { World } from '../calibration/plan.js';
import { editionWorld } from '../calibration/products.js';
import { type JobSet, type Sets, shuffleAligned } from '../jobs/job.js';
import { mixtureVectors } from '../lib/generated.js';
import { noisyGraphs } from '../lib/generated-graphs.js';
import type { Random } from '../lib/random.js';
import { puzzleOfSets } from './job-rows.js';

type Draw = (random: Random) => Sets | Promise<Sets>;
type Change = (vector: number[]) => number[];

function fromWorld<T>(make: (count: number, random: Random) => World<T>, count: number): Draw {
  return async (random) => {
    const { copy, toSet } = make(count, random);
    const side = async (index: 0 | 1) => toSet(await Promise.all(range(count).map((k) => copy(k, index))), index);
    return shuffleAligned((await side(0)) as JobSet, (await side(1)) as JobSet, random);
  };
}

function changedMixture(count: number, makeChange: (random: Random) => Change): Draw {
  return (random) => {
    const { a, b } = mixtureVectors(count, random);
    return shuffleAligned({ vectors: a }, { vectors: b.map(makeChange(random)) }, random);
  };
}

function noisyPoints(makePoints: (normal: () => number) => number[][], noise: number): Draw {
  return (random) => {
    const normal = randomNormal.source(random)();
    const points = makePoints(normal);
    const [a, b] = [0, 1].map(() => ({ vectors: points.map((point) => point.map((x) => x + noise * normal())) }));
    return shuffleAligned(a, b, random);
  };
}

const cloud = (count: number, columns: number) => (normal: () => number) =>
  range(count).map(() => range(columns).map(normal));

function stretchAxes(random: Random): Change {
  const factors = range(64).map(randomLogNormal.source(random)(0, 1));
  return (vector) => vector.map((value, axis) => value * factors[axis]);
}

function stretchRowsAndShift(random: Random): Change {
  return (vector) => {
    const factor = 4 ** (2 * random() - 1);
    return vector.map((value) => value * factor + 1);
  };
}

/** Both sides come from one mixture, and only a fifth of their items are the same. */
const littleOverlap: Draw = (random) => {
  const { a, b } = mixtureVectors(3_600, random);
  const shuffled = shuffleAligned(
    { vectors: a.slice(0, 2_000) },
    { vectors: [...b.slice(0, 400), ...b.slice(2_000)] },
    random,
  );
  return { ...shuffled, truth: shuffled.truth.slice(0, 400) };
};

const graphs =
  (model: 'uniform' | 'preferential'): Draw =>
  (random) => {
    const { a, b } = noisyGraphs({ nodes: 2_000, model, noise: 0.1 }, random);
    return shuffleAligned({ graph: a }, { graph: b }, random);
  };

const ring = () => range(60).map((k) => [Math.cos((k * Math.PI) / 30), Math.sin((k * Math.PI) / 30)]);
const grid = () => range(64).map((k) => [k % 8, Math.floor(k / 8)]);

const PLANTED: [name: string, Draw, puzzles?: number][] = [
  ['stretched axes', changedMixture(3_000, stretchAxes)],
  ['little overlap', littleOverlap],
  ['uneven, shifted rows', changedMixture(300, stretchRowsAndShift)],
  ['noisy points', noisyPoints(cloud(200, 8), 0.3), 3],
  ['flat points', noisyPoints(cloud(200, 2), 0.002), 4],
  ['few points', noisyPoints(cloud(15, 6), 0.2), 20],
  ['ring', noisyPoints(ring, 0.01), 3],
  ['grid', noisyPoints(grid, 0.01), 3],
  ['cipher', fromWorld(cipherWorld, 250), 2],
  ['editions', fromWorld(editionWorld, 1_200), 2],
  ['uniform graph', graphs('uniform')],
  ['preferential graph', graphs('preferential')],
];

export const plantedRows = (): Row[] =>
  PLANTED.map(([name, draw, puzzles = 1]) => ({
    name: `Planted: ${name}`,
    dataSet: name,
    group: 'other pairings',
    variants: ['hints'],
    draw: async (random) => {
      const drawn = [];
      for (const _ of range(puzzles)) drawn.push(puzzleOfSets(await draw(random)));
      return drawn;
    },
  }));
