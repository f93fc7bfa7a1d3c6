// What the benchmark is made of: cases, each one call of `match` with a known answer.
import { createHash } from 'node:crypto';
import type { MatchOptions, ObjectSet } from 'convex-kernelized-sorting';
import type { IndexPair } from '../jobs/job.js';
import { generator, type Random } from '../lib/random.js';

export interface Trial {
  a: ObjectSet;
  b: ObjectSet;
  truth: IndexPair[];
  options?: MatchOptions;
}

export interface Label {
  /** Unique. It seeds the draw, so adding a case changes no other. */
  name: string;
  /** The cases of one set are reported together. */
  set: string;
  /** What is left out of a fit together. For a reported case, where it comes from. */
  family: string;
  /** Never fitted on. */
  reported?: boolean;
  /** It has no true pair. */
  unrelated?: boolean;
  /** Run only on request, and so never fitted on. */
  large?: boolean;
}

export interface Case extends Label {
  draw(random: Random): Trial | Promise<Trial>;
}

export const drawTrial = ({ name, draw }: Case) =>
  draw(generator(createHash('sha256').update(name).digest().readUInt32BE()));
