// A column of text, numbers or dates as the caller wrote it, with each distinct cell kept once.
import { allocate } from '../../common/allocate.js';
import type { RecordSet } from '../../common/types.js';

export type WrittenType = NonNullable<RecordSet['types']>[string];

export type Written = string | number;

export interface WrittenColumn {
  name: string;
  type: 'written';
  /** By the set's `types`. */
  demanded?: WrittenType;
  distinct: Written[];
  /** For each row, an index into `distinct`, or -1. */
  cells: Int32Array<ArrayBuffer>;
}

const MINUTE = 60_000;

export class WrittenCells {
  count = 0;
  characters = 0;
  firstRow = -1;
  readonly #rows: number;
  readonly #numbers = new Map<Written, number>();
  readonly #dates: { row: number; time: number }[] = [];
  #areDatesLocalDays = true;
  #cells: Int32Array<ArrayBuffer> | undefined;

  constructor(rows: number) {
    this.#rows = rows;
  }

  add(row: number, cell: Written): void {
    if (this.count++ === 0) this.firstRow = row;
    if (typeof cell === 'string') this.characters += cell.length;
    this.#set(row, cell);
  }

  addDate(row: number, date: Date): void {
    if (this.count++ === 0) this.firstRow = row;
    this.#dates.push({ row, time: date.getTime() });
    this.#areDatesLocalDays &&= date.getHours() + date.getMinutes() + date.getSeconds() + date.getMilliseconds() === 0;
  }

  column(name: string, demanded?: WrittenType): WrittenColumn {
    const spellings = new Map<number, string>();
    for (const { row, time } of this.#dates) {
      if (!spellings.has(time)) spellings.set(time, this.#spell(time));
      this.#set(row, spellings.get(time) as string);
    }
    const cells = this.#cells ?? new Int32Array(0);
    return { name, type: 'written', demanded, distinct: [...this.#numbers.keys()], cells };
  }

  /** In UTC, but a column made by `new Date(1980, 2, 4)` means those days, in whichever zone it was made. */
  #spell(time: number): string {
    const date = new Date(time);
    // Old offsets have seconds, which `getTimezoneOffset` drops, so the result is cut to its day.
    if (this.#areDatesLocalDays) date.setTime(time - (date.getTimezoneOffset() - 1) * MINUTE);
    return date.toISOString().replace(this.#areDatesLocalDays ? /T.*/ : 'T00:00:00.000Z', '');
  }

  #set(row: number, cell: Written): void {
    let number = this.#numbers.get(cell);
    if (number === undefined) {
      number = this.#numbers.size;
      this.#numbers.set(cell, number);
    }
    this.#cells ??= allocate(Int32Array, this.#rows).fill(-1);
    this.#cells[row] = number;
  }
}
