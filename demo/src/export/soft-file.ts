import type { Outcome } from '../problem.ts';
import { inTimeSlices } from '../time-slices.ts';
import { csvBlob, textCell } from './csv.ts';

const DIGITS = 4;
/** Text is moved into a blob at about this length, since one huge blob takes seconds to make. */
const PART_LENGTH = 1_000_000;

/** A row for each item of A and a column for each item of B, in input order. */
export async function softCsv(outcome: Outcome): Promise<Blob> {
  const { rows, cols, data } = outcome.result.soft;
  const parts: Blob[] = [];
  let text = `name,${outcome.b.names.map(textCell).join()}\n`;
  await inTimeSlices(rows, (row) => {
    const weights = Array.from(data.subarray(row * cols, (row + 1) * cols), (weight) =>
      weight === 0 ? '0' : weight.toPrecision(DIGITS),
    );
    text += `${textCell(outcome.a.names[row] ?? '')},${weights.join()}\n`;
    if (text.length < PART_LENGTH) return;
    parts.push(new Blob([text]));
    text = '';
  });
  return csvBlob([outcome.a, outcome.b], [...parts, text]);
}
