// What is kept of a run, and the cache that keeps it.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { ROOT } from '../lib/package.js';
import type { Label } from './case.js';

export interface RatedPair {
  right: boolean;
  confidence: number;
  /** Absent if the core did not rate the pair. */
  features?: number[];
  /** Among equally good whole solutions. */
  share: number;
}

export interface Outcome extends Label {
  /** Of the larger set. */
  items: number;
  /** Without those given as `known`. */
  pairs: RatedPair[];
  reliable: boolean;
  warnings: string[];
  /** Processor time: in all, and in the stage 'confidence'. */
  seconds: number;
  confidenceSeconds: number;
}

const CACHE = join(ROOT, 'build', 'calibration');

const pathOf = (name: string) => join(CACHE, name.replace(/\W+/g, '-'));

export const isCached = (name: string): boolean => existsSync(pathOf(name));

export const loadOutcome = (name: string): Outcome => deserialize(readFileSync(pathOf(name)));

export function saveOutcome(outcome: Outcome): void {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(pathOf(outcome.name), serialize(outcome));
}
