// Decides what a column holds, and gives each of its distinct cells one spelling and a value.
import { mustBe } from '../../common/values.js';
import { readAmounts, spellAmount } from './amounts.js';
import { cellPath } from './cell-path.js';
import { holdsCodes, holdsNumericCodes, spellCode } from './codes.js';
import { Counterpart, type Span } from './counterpart.js';
import { type Dates, readDates, spellDate } from './dates.js';
import { mostStraysOf, type Tally, tally } from './tally.js';
import { readDurations, readTimestamps } from './times.js';
import { spellTruths } from './truths.js';
import type { Written, WrittenColumn, WrittenType } from './written.js';

/** Both lists have an entry for each distinct cell, but text has no values. */
export interface Reading {
  type: WrittenType;
  /** '' for a placeholder. */
  spellings: string[];
  /** A signed number, or days since 1970. NaN for a stray cell. */
  values: Float64Array;
  /** Of dates: the digits of each second's fraction. */
  fractions?: string[];
}

type Spell = (value: number, number: number) => string;

/**
 * Gives two readings for dates that do not show which number is the day, and for cells that may be times or lengths of
 * time, to judge by the `other` table. `path` is that of the records.
 */
export function understand(column: WrittenColumn, path: string, other = new Counterpart()): Reading[] {
  const cells = tally(column);
  const { demanded } = column;
  if (demanded === 'text') return [asText(cells)];
  if (demanded) {
    const readings = demanded === 'date' ? asDates(cells, Infinity, other) : asDemandedNumbers(cells);
    refuseStrays(column, readings[0], path);
    return readings;
  }
  if (cells.filled === 0) return [asText(cells)];
  const truths = spellTruths(cells);
  if (truths) return [{ type: 'text', spellings: truths, values: new Float64Array(0) }];
  const mostStrays = mostStraysOf(cells);
  const dates = asDates(cells, mostStrays, other);
  if (dates.length > 0) return dates;
  const numbers = holdsNumericCodes(cells) ? [] : asNumbers(cells, mostStrays);
  return [
    ...(numbers.length > 0 ? numbers : [asText(cells)]),
    ...readTimestamps(cells, mostStrays, other).map((times) => dateReading(cells, times)),
    ...asDurations(cells, mostStrays).filter(({ values }) => other.numbers.some((span) => overlaps(span, values))),
  ];
}

const overlaps = ({ least, most }: Span, values: Float64Array) =>
  values.some((value) => value >= least) && values.some((value) => value <= most);

function asDates(column: Tally, mostStrays: number, other: Counterpart): Reading[] {
  const near = () => other.dates[0] && (other.dates[0].least + other.dates[0].most) / 2;
  return readDates(column, mostStrays, near).map((dates) => dateReading(column, dates));
}

function asDemandedNumbers(column: Tally): Reading[] {
  const durations = asDurations(column, column.filled / 2);
  return durations.length > 0 ? durations : asNumbers(column, Infinity);
}

const asDurations = (column: Tally, mostStrays: number) =>
  readDurations(column, mostStrays).map((values) => reading('number', column, values, spellAmount));

const dateReading = (column: Tally, { days, fractions }: Dates): Reading => ({
  ...reading('date', column, days, (value, number) => spellDate(value, fractions[number])),
  fractions,
});

const asNumbers = (column: Tally, mostStrays: number) =>
  readAmounts(column, mostStrays).map((values) => reading('number', column, values, spellAmount));

function reading(type: WrittenType, { cells }: Tally, values: Float64Array, spell: Spell): Reading {
  const spellings = cells.map((cell, number) =>
    Number.isNaN(values[number]) ? String(cell) : spell(values[number], number),
  );
  return { type, spellings, values };
}

function asText(column: Tally): Reading {
  const spell: (cell: Written) => string = holdsCodes(column) ? spellCode : String;
  return { type: 'text', spellings: column.cells.map((cell) => spell(cell)), values: new Float64Array(0) };
}

function refuseStrays({ name, distinct, cells }: WrittenColumn, { type, spellings, values }: Reading, path: string) {
  const row = cells.findIndex((cell) => cell >= 0 && spellings[cell] !== '' && Number.isNaN(values[cell]));
  if (row < 0) return;
  throw mustBe('invalid-input', cellPath(path, row, name), `a ${type}, as \`types\` says`, distinct[cells[row]]);
}
