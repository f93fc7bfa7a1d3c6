// Which items each side of a random trial holds, whatever their kind.
import type { MatchOptions, ObjectSet } from 'convex-kernelized-sorting';
import { group, range, shuffler } from 'd3-array';
import type { IndexPair } from '../jobs/job.js';
import type { Random } from '../lib/random.js';
import type { Trial } from './case.js';
import { between, logBetween, oneOf } from './chance.js';

const CHANCE = { tiny: 0.12, lopsided: 0.3, wholeOverlap: 0.4, sharedPartners: 0.12, hints: 0.7 };
const TINY: Sizes = [5, 20];
const LEAST_OVERLAP = 0.15;
const MOST_LOPSIDED = 6;

/** The least and the most items of the larger side. */
export type Sizes = [least: number, most: number];
export type SideIndex = 0 | 1;

interface Member {
  /** Members with one id are partners. */
  id: number;
  /** The original that it is a copy of. Only twins have one source and different ids. */
  source: number;
}

export interface Plan {
  sides: Member[][];
  /** How many originals it draws on. */
  sources: number;
  pairing?: MatchOptions['pairing'];
  /** Whether the copies of one source on one side share their noise. */
  exact?: boolean;
}

/** Originals of one kind, and how each side sees them. */
export interface World<T> {
  /** Each call adds noise of its own. */
  copy(source: number, side: SideIndex): T | Promise<T>;
  toSet(items: T[], side: SideIndex): ObjectSet;
}

export function drawSize(sizes: Sizes, random: Random): number {
  const mayBeTiny = sizes[0] <= TINY[1];
  return Math.round(logBetween(...(mayBeTiny && random() < CHANCE.tiny ? TINY : sizes), random));
}

export function drawPlan(sizes: Sizes, unrelated: boolean, random: Random, mostOverlap = 1): Plan {
  const larger = drawSize(sizes, random);
  const ratio = random() < CHANCE.lopsided ? logBetween(1, MOST_LOPSIDED, random) : 1;
  const smaller = Math.max(TINY[0], Math.round(larger / ratio));
  const overlap = random() < CHANCE.wholeOverlap ? mostOverlap : between(LEAST_OVERLAP, mostOverlap, random);
  const shared = unrelated ? 0 : Math.ceil(overlap * smaller);
  const sources = larger + smaller - shared;
  // Neighbouring sources may be relatives, which unrelated sides must not share.
  const order = unrelated ? range(sources) : shuffler(random)(range(sources));
  const members = order.map((id) => ({ id, source: id }));
  const sides = shuffler(random)([members.slice(0, smaller), members.slice(smaller - shared)]);
  return { sides, sources };
}

/** Now and then, several items of one side belong with one of the other. */
export const maybeSharePartners = (plan: Plan, random: Random): Plan =>
  random() < CHANCE.sharedPartners ? sharePartners(plan, random) : plan;

export function sharePartners(plan: Plan, random: Random): Plan {
  const many = oneOf([0, 1], random);
  // Callers also choose such a pairing when repeats are merely possible.
  const repeated = (side: Member[]) => {
    const kept = shuffler(random)([...side]).slice(0, Math.ceil(side.length * (1 - logBetween(0.02, 0.6, random))));
    return side.map((_, place) => kept[place] ?? oneOf(kept, random));
  };
  const sides = plan.sides.map((side, index) => (index === many ? repeated(side) : side));
  return { ...plan, sides, pairing: many === 0 ? 'many-to-one' : 'one-to-many' };
}

/** Adds items that nothing but their noise tells from another, on one side or both. */
export function withTwins({ sides, sources }: Plan, random: Random): Plan {
  const share = logBetween(0.05, 0.8, random);
  const twinned = new Set(range(sources).filter(() => random() < share));
  const where = oneOf([[0], [1], [0, 1]], random);
  const twinsOf = (side: Member[]) =>
    side.filter(({ id }) => twinned.has(id)).map(({ id, source }) => ({ id: id + sources, source }));
  const grown = sides.map((side, index) => (where.includes(index) ? [...side, ...twinsOf(side)] : side));
  return { sides: grown, sources, exact: random() < 0.4 };
}

const drawHints = (random: Random): boolean => random() < CHANCE.hints;

export function truthOf(idsOfA: number[], idsOfB: number[]): IndexPair[] {
  const places = group(range(idsOfB.length), (place) => idsOfB[place]);
  return idsOfA.flatMap((id, a) => (places.get(id) ?? []).map((b): IndexPair => [a, b]));
}

/** Shuffles both sides, and makes their items. */
export async function carryOut<T>(plan: Plan, world: World<T>, random: Random): Promise<Trial> {
  const sides = plan.sides.map((side) => shuffler(random)([...side]));
  const setOf = async (side: SideIndex) => {
    const made = new Map<number, T>();
    const items: T[] = [];
    for (const { source } of sides[side]) {
      if (!(plan.exact && made.has(source))) made.set(source, await world.copy(source, side));
      items.push(made.get(source) as T);
    }
    return world.toSet(items, side);
  };
  const [idsOfA, idsOfB] = sides.map((side) => side.map(({ id }) => id));
  const options = { hints: drawHints(random), pairing: plan.pairing };
  return { a: await setOf(0), b: await setOf(1), truth: truthOf(idsOfA, idsOfB), options };
}
