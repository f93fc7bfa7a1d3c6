import type { Sample, SampleFile } from '../src/sample/types.ts';
import { shuffledOrder } from '../src/shuffle.ts';

export type Row = Record<string, string | number>;

export const jsonLines = (name: string, rows: Row[]): SampleFile[] => [
  { name, content: rows.map((row) => JSON.stringify(row)).join('\n') },
];

export const shuffled = <T>(items: T[]): T[] => shuffledOrder(items.length).map((index) => items[index] as T);

/** Two tables with an `id` in each row. `partners` holds the row of `b` that goes with each row of `a`. */
export function tableSets(a: Row[], b: Row[], partners = b): Pick<Sample, 'sets' | 'answer'> {
  return {
    sets: [jsonLines('a.jsonl', a), jsonLines('b.jsonl', shuffled(b))],
    answer: Object.fromEntries(a.map(({ id }, row) => [id, String(partners[row]?.id)])),
  };
}
