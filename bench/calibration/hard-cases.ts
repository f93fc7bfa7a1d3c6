// Ordinary inputs on which it is easy to be sure and wrong, and their true counterparts. None is fitted on.
import { cross, range } from 'd3-array';
import { randomNormal } from 'd3-random';
import type { Corpora } from '../accuracy/corpora.js';
import { shuffleAligned } from '../jobs/job.js';
import { versesOf } from '../lib/bible.js';
import { randomTurn } from '../lib/generated.js';
import type { Random } from '../lib/random.js';
import type { Case } from './case.js';
import { CLOUDS, type Cloud } from './vectors.js';

const POINTS = 200;
const RING = 60;
const TWINS = { items: 100, twinned: 30, columns: 8, noise: 0.03 };

function jitter(points: number[][], amount: number, random: Random): number[][] {
  const noise = randomNormal.source(random)(0, amount);
  return points.map((point) => point.map((value) => value + noise()));
}

const repeated = (family: string, set: string, count: number, draw: Case['draw']): Case[] =>
  range(count).map((k) => ({ name: `${set} ${k + 1}`, set, family, reported: true, draw }));

function independent(name: string, cloud: Cloud, columns: number): Case[] {
  return repeated('hard', `Independent draws, ${name}`, 3, (random) => {
    const [a, b] = [0, 1].map(() => ({ vectors: cloud(POINTS, columns, random) }));
    return { a, b, truth: [] };
  }).map((one) => ({ ...one, unrelated: true }));
}

function symmetric(name: string, points: number[][]): Case[] {
  return repeated('symmetric', name, 3, (random) => {
    const [a, b] = [0, 1].map(() => ({ vectors: jitter(points, 0.01, random) }));
    return shuffleAligned(a, b, random);
  });
}

function twins(name: string, exact: boolean): Case[] {
  return repeated('hard', name, 3, (random) => {
    const points = CLOUDS.normal(TWINS.items, TWINS.columns, random);
    const [a, b, again] = range(3).map(() => jitter(points, TWINS.noise, random));
    return shuffleAligned({ vectors: a }, { vectors: [...b, ...(exact ? b : again).slice(0, TWINS.twinned)] }, random);
  });
}

function turned(columns: number): Case[] {
  return repeated('turned', `Turned points in ${columns} dimensions`, 3, (random) => {
    const vectors = CLOUDS.normal(POINTS, columns, random);
    const copy = jitter(vectors, 0.001, random).map(randomTurn(columns, columns, random));
    return shuffleAligned({ vectors }, { vectors: copy }, random);
  });
}

export function hardCases({ bible }: Corpora): Case[] {
  const genesis = (language: string) => ({ documents: versesOf([...bible(language).values()].slice(0, 1)) });
  const angles = range(RING).map((k) => (2 * Math.PI * k) / RING);
  return [
    ...[1, 2, 3].flatMap((columns) => independent(`${columns} normal`, CLOUDS.normal, columns)),
    ...independent('5 log-normal', CLOUDS.logNormal, 5),
    ...symmetric(
      'Ring',
      angles.map((angle) => [Math.cos(angle), Math.sin(angle)]),
    ),
    ...symmetric('Square grid', cross(range(8), range(8))),
    ...symmetric(
      'Evenly spaced line',
      range(40).map((k) => [k]),
    ),
    ...twins('Exact twins', true),
    ...twins('Near-duplicates', false),
    ...[2, 3].flatMap(turned),
    ...Object.entries({ fi: 'Finnish', zh: 'Chinese' }).flatMap(([code, language]) =>
      repeated('hard', `Genesis 1, ${language}`, 1, (random) => shuffleAligned(genesis('en'), genesis(code), random)),
    ),
  ];
}
