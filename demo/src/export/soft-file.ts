import type { Outcome } from '../problem.ts';
import { inTimeSlices } from '../time-slices.ts';
import { csvBlob, textCell } from './csv.ts';

const DIGITS = 4;
/** Text is moved into a blob at about this length, since one huge blob takes seconds to make. */
const PART_LENGTH = 1_000_000;

const weightCell = (weight: number) => (weight === 0 ? '0' : weight.toPrecision(DIGITS));

/** A row for each item of A and a column for each item of B, in input order. It needs the dense `soft`. */
export function softCsv(outcome: Outcome): Promise<Blob> {
  const { cols, data } = outcome.result.soft;
  return writeByItem(outcome, `name,${outcome.b.names.map(textCell).join()}`, (row, name) => {
    return `${name},${Array.from(data.subarray(row * cols, (row + 1) * cols), weightCell).join()}\n`;
  });
}

/** A row for each entry of the plan: the items of A in input order, each with its partners heaviest first. */
export function candidatesCsv(outcome: Outcome): Promise<Blob> {
  const { offsets, columns, weights } = outcome.result.plan;
  const namesB = outcome.b.names.map(textCell);
  return writeByItem(outcome, 'a,b,weight', (row, name) => {
    let lines = '';
    for (let entry = offsets[row] ?? 0; entry < (offsets[row + 1] ?? 0); entry++) {
      lines += `${name},${namesB[columns[entry] ?? 0]},${weightCell(weights[entry] ?? 0)}\n`;
    }
    return lines;
  });
}

async function writeByItem(
  { a, b }: Outcome,
  header: string,
  linesOf: (row: number, name: string) => string,
): Promise<Blob> {
  const parts: Blob[] = [];
  let text = `${header}\n`;
  await inTimeSlices(a.names.length, (row) => {
    text += linesOf(row, textCell(a.names[row] ?? ''));
    if (text.length < PART_LENGTH) return;
    parts.push(new Blob([text]));
    text = '';
  });
  return csvBlob([a, b], [...parts, text]);
}
