// The random cases that the model is fitted on, by family.
import { range } from 'd3-array';
import type { Corpora } from '../accuracy/corpora.js';
import type { Random } from '../lib/random.js';
import type { Case, Trial } from './case.js';
import { oneOf } from './chance.js';
import { clusteredGraphTrial, equalDegreeTrial, graphTrial } from './graphs.js';
import { withCallersHints } from './hints.js';
import { imageWorlds } from './images.js';
import { cipherWorld, nameWorld } from './names.js';
import { carryOut, drawPlan, maybeSharePartners, type Sizes, sharePartners, type World, withTwins } from './plan.js';
import { editionWorld, productWorld } from './products.js';
import { textWorlds } from './texts.js';
import { FEW_COLUMNS, MANY_COLUMNS, vectorWorld } from './vectors.js';

const SMALL: Sizes = [20, 110];
const MEDIUM: Sizes = [110, 300];
/** Past 1,000 items the search takes other paths. */
const BIG: Sizes = [1_100, 3_000];
const LITTLE_OVERLAP = 0.35;
const MOST_HALVES = 180;
const LARGE_UNRELATED = [1_000, 5_000];

type MakeWorld = (count: number, random: Random) => World<unknown> | Promise<World<unknown>>;
type Draw = (sizes: Sizes, unrelated: boolean, random: Random) => Trial | Promise<Trial>;

interface Counts {
  small?: [related: number, unrelated: number];
  medium?: [related: number, unrelated: number];
  /** Related. */
  big?: number;
  /** Whether it has the unrelated cases that run only on request. */
  large?: boolean;
}

/** Each draw takes one of the worlds. */
function from(worlds: MakeWorld[], vary = maybeSharePartners): Draw {
  return async (sizes, unrelated, random) => {
    const plan = vary(drawPlan(sizes, unrelated, random), random);
    return carryOut(plan, await oneOf(worlds, random)(plan.sources, random), random);
  };
}

/** Most items are orphans, and only what the sets visibly share can find the rest. */
function mostlyOrphans(worlds: MakeWorld[], vary = maybeSharePartners): Draw {
  return async (sizes, unrelated, random) => {
    const plan = vary(drawPlan(sizes, unrelated, random, LITTLE_OVERLAP), random);
    const trial = await carryOut(plan, await oneOf(worlds, random)(plan.sources, random), random);
    return { ...trial, options: { ...trial.options, hints: true } };
  };
}

function casesOf(family: string, set: string, draw: Draw, counts: Counts): Case[] {
  const { small = [0, 0], medium = [0, 0], big = 0, large } = counts;
  const some = (size: string, sizes: Sizes, unrelated: boolean, count: number) =>
    range(count).map((k) => ({
      name: `${family}: ${set}, ${unrelated ? 'unrelated' : 'related'}, ${size} ${k + 1}`,
      set,
      family,
      unrelated,
      draw: (random: Random) => draw(sizes, unrelated, random),
    }));
  return [
    ...(large ? LARGE_UNRELATED : []).flatMap((size) =>
      some(`large (${size})`, [size, size], true, 1).map((one) => ({ ...one, large })),
    ),
    ...some('big', BIG, false, big),
    ...medium.flatMap((count, k) => some('medium', MEDIUM, k === 1, count)),
    ...small.flatMap((count, k) => some('small', SMALL, k === 1, count)),
  ];
}

export function fittingCases(corpora: Corpora): Case[] {
  const text = textWorlds(corpora);
  const image = imageWorlds(corpora);
  const [flat, deep] = [FEW_COLUMNS, MANY_COLUMNS].map(
    (columns): MakeWorld =>
      (count, random) =>
        vectorWorld(columns, count, random),
  );
  const hinted: Draw = async (sizes, unrelated, random) =>
    withCallersHints(await from([flat, deep, deep, text.verses])(sizes, unrelated, random), random);
  const twinned = from([flat, deep, deep, text.noisyCopies, text.europarl, productWorld, nameWorld], withTwins);
  // There are only so many photos to draw on.
  const halves: Draw = ([least, most], ...rest) => from([image.halves])([least, Math.min(most, MOST_HALVES)], ...rest);
  const equalDegrees: Draw = (sizes, _, random) => equalDegreeTrial(sizes, random);
  const table: [family: string, set: string, Draw, Counts][] = [
    ['vectors', '1 to 3 columns', from([flat]), { small: [70, 60], medium: [5, 5], large: true }],
    ['vectors', '4 to 50 columns', from([deep]), { small: [100, 45], medium: [8, 5], large: true }],
    ['twins', 'twins', twinned, { small: [80, 25] }],
    ['twins', 'twinned vectors', from([flat, deep, deep], withTwins), { small: [90, 0], medium: [6, 0] }],
    ['text', 'verses', from([text.verses, text.runsOfVerses]), { small: [35, 20], medium: [2, 1], large: true }],
    ['text', 'passages', from([text.passages, text.runsOfPassages]), { small: [35, 15], medium: [6, 1], big: 4 }],
    ['text', 'Europarl', from([text.europarl]), { small: [45, 20] }],
    ['text', 'manuals', from([text.manuals]), { small: [40, 15], medium: [16, 3] }],
    ['text', 'noisy copies', from([text.noisyCopies]), { small: [30, 15], medium: [2, 0], big: 1 }],
    ['records', 'products', from([productWorld]), { small: [45, 25], medium: [4, 1], big: 6, large: true }],
    ['records', 'editions', from([editionWorld]), { small: [50, 15], medium: [10, 1], big: 14 }],
    ['text', 'orphaned texts', mostlyOrphans([text.manuals, text.manuals, text.noisyCopies]), { medium: [40, 6] }],
    ['records', 'orphaned records', mostlyOrphans([productWorld, editionWorld]), { medium: [20, 4] }],
    [
      'records',
      'shared records',
      mostlyOrphans([productWorld, editionWorld], sharePartners),
      { medium: [24, 3], big: 6 },
    ],
    [
      'records',
      'catalogues with repeats',
      from([productWorld, editionWorld, editionWorld], sharePartners),
      { small: [20, 10], medium: [40, 4], big: 8 },
    ],
    ['names', 'misspelt names', from([nameWorld]), { small: [40, 20], medium: [3, 1] }],
    ['names', 'names in a cipher', from([cipherWorld]), { small: [30, 15], medium: [4, 1] }],
    ['images', 'halves', halves, { small: [35, 15], medium: [16, 1] }],
    ['images', 'altered copies', from([image.alteredCopies]), { small: [25, 15] }],
    ['graphs', 'graphs', graphTrial, { small: [80, 20], medium: [5, 1] }],
    ['graphs', 'clustered graphs', clusteredGraphTrial, { small: [70, 30], medium: [20, 3] }],
    ['graphs', 'graphs with equal degrees', equalDegrees, { small: [0, 25], medium: [0, 1], large: true }],
    ['hints', "the caller's hints", hinted, { small: [55, 25] }],
  ];
  return table.flatMap((row) => casesOf(...row));
}
