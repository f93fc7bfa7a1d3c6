// What the benchmark is made of: rows, each run in up to three variants. A row in one variant is a case.

import type { Random } from '../lib/random.js';
import type { Goal } from './measures.js';
import type { Puzzle } from './puzzle.js';

/** Each variant, and what it adds to a row's name. Only 'hints' has hints on. */
const SUFFIXES = { plain: '', hints: ' +hints', kernel: ' as kernel' };

export type Variant = keyof typeof SUFFIXES;

export const DRAWS = { whole: 3, randomCut: 6, small: 20 };

export interface Row {
  name: string;
  /** Where the items come from. The ablation counts all the rows of one data set as one. */
  dataSet: string;
  /** 'documents' and 'images' make up the calibration. 'other pairings' have no goals. */
  group: 'documents' | 'images' | 'vectors' | 'unrelated' | 'other pairings';
  /** Default: all that suit the group. */
  variants?: Variant[];
  /** Default `DRAWS.whole`. */
  draws?: number;
  /** One draw's puzzles, which every variant then solves. */
  draw(random: Random): Puzzle[] | Promise<Puzzle[]>;
  goals?: Partial<Record<Variant, Goal[]>>;
  /** The variants that the row is about; the others are run for comparison. Default: 'plain'. */
  headline?: Variant[];
  /** Scored by FOSCTTM, since neighbouring items cannot be told apart. */
  continuous?: boolean;
}

export function variantsOf({ group, variants }: Row): Variant[] {
  return variants ?? (group === 'vectors' ? ['plain', 'hints'] : ['plain', 'hints', 'kernel']);
}

export const caseName = (row: Row, variant: Variant): string => row.name + SUFFIXES[variant];
