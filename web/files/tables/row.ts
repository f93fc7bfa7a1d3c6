import { checkLimit, LIMITS } from '../../common/limits.js';
import { FILE_LIMITS } from '../common/limits.js';
import { isBlank } from '../common/text.js';
import type { Skipped } from '../common/types.js';

export class Row {
  readonly cells: string[];
  /** As a spreadsheet counts, from 1. */
  readonly number: number;
  readonly unit: string;

  constructor(cells: string[], number: number, unit = 'row') {
    this.cells = cells;
    this.number = number;
    this.unit = unit;
  }

  /** Where a user finds it, such as "row 3". */
  get place(): string {
    return `${this.unit} ${this.number}`;
  }

  /** Without the empty cells that spreadsheets pad a row with. */
  get width(): number {
    return this.cells.findLastIndex((cell) => !isBlank(cell)) + 1;
  }

  withCells(cells: string[]): Row {
    return new Row(cells, this.number, this.unit);
  }

  skip(message: string, code = 'invalid-row'): Skipped {
    return { name: this.place, code, message };
  }
}

export function checkTableSize(rows: number, cells: number): void {
  checkLimit('It', rows, 'rows or more', LIMITS.edges + FILE_LIMITS.titles, 'Split it into smaller sets.');
  checkLimit('It', cells, 'cells or more', FILE_LIMITS.cells, 'Use fewer rows or columns.');
}
