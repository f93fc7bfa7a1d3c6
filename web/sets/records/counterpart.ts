// What the other table holds. By itself, 45355 is as likely to be a salary as a day, and 3:45 a time as a length.
import { readAmounts } from './amounts.js';
import { holdsNumericCodes } from './codes.js';
import type { Column } from './columns.js';
import { readDates } from './dates.js';
import { mostStraysOf, type Tally, tally } from './tally.js';
import type { WrittenColumn } from './written.js';

export interface Span {
  least: number;
  most: number;
}

const SAMPLED_CELLS = 200;

/** It looks at a sample, and only when asked, since most columns leave no doubt. */
export class Counterpart {
  readonly #columns: Column[];
  #spans: { dates: Span[]; numbers: Span[] } | undefined;

  constructor(columns: Column[] = []) {
    this.#columns = columns;
  }

  /** In days, for each column of dates, the narrowest first. */
  get dates(): Span[] {
    return this.#find().dates;
  }

  get numbers(): Span[] {
    return this.#find().numbers;
  }

  #find() {
    if (this.#spans) return this.#spans;
    const [dates, numbers]: Span[][] = [[], []];
    for (const column of this.#columns) {
      if (column.type !== 'written' || column.demanded === 'text') continue;
      const cells = sampleOf(column);
      const readings = column.demanded === 'number' ? [] : readDates(cells, mostStraysOf(cells));
      dates.push(...readings.flatMap(({ days }) => spanOf(days)));
      if (readings.length > 0 || holdsNumericCodes(cells)) continue;
      numbers.push(...readAmounts(cells, mostStraysOf(cells)).flatMap(spanOf));
    }
    dates.sort((first, second) => first.most - first.least - (second.most - second.least));
    this.#spans = { dates, numbers };
    return this.#spans;
  }
}

function sampleOf(column: WrittenColumn): Tally {
  const length = Math.min(SAMPLED_CELLS, column.distinct.length);
  const cells = Int32Array.from({ length }, (_, k) => k);
  const distinct = Array.from(cells, (k) => column.distinct[Math.floor((k * column.distinct.length) / length)]);
  return tally({ ...column, distinct, cells });
}

function spanOf(values: Float64Array): Span[] {
  const known = values.filter((value) => !Number.isNaN(value));
  return known.length > 0 ? [{ least: Math.min(...known), most: Math.max(...known) }] : [];
}
