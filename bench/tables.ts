// Time and memory of `readSet` on tables of two sizes, which docs/tables.md reports.
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import { describeMachine } from './lib/machine.js';
import { printTable, type Row } from './lib/table.js';
import { runNode } from './speed/measure.js';

// The tests' writers have no types.
const { npyOf, xlsxOf } = await import(new URL('../tests/files/support/tables.js', import.meta.url).href);

const COUNTS = [10_000, 100_000];
const DIMENSIONS = 100;
const MEASURER = new URL('folders.ts', import.meta.url);

const random = randomLcg(1);
const words = (count: number) =>
  range(count)
    .map(() => Math.floor(2e7 * random() ** 4).toString(36))
    .join(' ');
const vector = () => range(DIMENSIONS).map(() => (random() - 0.5).toFixed(4));
const lines = (head: string, line: (row: number) => string) => (count: number) =>
  `${head}${range(count).map(line).join('\n')}\n`;
const records = (count: number) => [
  ['id', 'name', 'town', 'price'],
  ...range(count).map((row) => [`r${row}`, words(3), words(1), Math.round(1e4 * random()) / 100]),
];

const FILES: Record<string, (count: number) => string | Uint8Array> = {
  'texts.csv': lines('id,text\n', (row) => `${row},"${words(25)}, ${words(25)}"`),
  'texts.jsonl': lines('', (id) => JSON.stringify({ id, text: words(50) })),
  'texts.po': lines('', (row) => `msgid "m${row}"\nmsgstr "${words(50)}"\n`),
  'records.csv': (count) => records(count).join('\n'),
  'records.xlsx': (count) => xlsxOf({ Sheet1: records(count) }),
  'vectors.csv': lines(`id,${range(DIMENSIONS).map((at) => `e${at}`)}\n`, (row) => `${row},${vector()}`),
  'vectors-in-cells.csv': lines('id,embedding\n', (row) => `${row},"[${vector()}]"`),
  'vectors.jsonl': lines('', (row) => `{"id":${row},"embedding":[${vector()}]}`),
  'vectors.vec': lines('', (row) => `w${row} ${vector().join(' ')}`),
  'vectors.mtx': (count) =>
    lines(`%%MatrixMarket matrix array real general\n${count} ${DIMENSIONS}\n`, () => vector().join('\n'))(count),
  'vectors.npy': (count) =>
    npyOf('<f4', [count, DIMENSIONS], Float32Array.from({ length: count * DIMENSIONS }, random)),
};

function measureFile(path: string, write: (count: number) => string | Uint8Array): Row {
  const runs = COUNTS.map((count) => {
    writeFileSync(path, write(count));
    const run = runNode(MEASURER, ['measure'], path);
    if (run.items !== count) throw new Error(`${path}: ${run.items} of ${count} rows were read.`);
    return run;
  });
  return {
    'MB at 100,000': Math.round(statSync(path).size / 1e6),
    'CPU seconds': runs.map(({ seconds }) => seconds.toFixed(2)).join(' → '),
    'Peak MB': runs.map(({ peakBytes }) => Math.round(peakBytes / 1e6)).join(' → '),
  };
}

const scratch = mkdtempSync(join(tmpdir(), 'cks-tables-'));
try {
  const rows = Object.entries(FILES).map(([name, write]) => ({
    File: `\`${name}\``,
    ...measureFile(join(scratch, name), write),
  }));
  printTable('From 10,000 rows to 100,000', rows);
  console.log(`\n${describeMachine()}`);
} finally {
  rmSync(scratch, { recursive: true });
}
