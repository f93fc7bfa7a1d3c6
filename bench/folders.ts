// Time and memory of `readSet` on a usual folder and on larger ones, which docs/files.md reports.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readSet } from 'convex-kernelized-sorting/files';
import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { describeMachine } from './lib/machine.js';
import { printTable, type Row } from './lib/table.js';
import { type Measured, peakBytes, runNode } from './speed/measure.js';

const random = randomLcg(1);
const text = () =>
  Buffer.from(
    range(100)
      .map(() => Math.floor(2e7 * random() ** 4).toString(36))
      .join(' '),
  );

function writeFolder(path: string, count: number, extension: string, contents: () => Uint8Array): string {
  mkdirSync(path);
  for (const item of range(count)) writeFileSync(join(path, `${item}.${extension}`), contents());
  return path;
}

function writeZip(path: string, count: number): string {
  writeFileSync(`${path}.zip`, zipSync(Object.fromEntries(range(count).map((item) => [`${item}.txt`, text()]))));
  return `${path}.zip`;
}

async function measure(path: string): Promise<Measured & { items: number }> {
  const start = process.cpuUsage();
  const { names } = await readSet(path);
  const { user, system } = process.cpuUsage(start);
  return { seconds: (user + system) / 1e6, peakBytes: peakBytes('self'), items: names.length };
}

async function compare(scratch: string): Promise<Row[]> {
  const noise = Uint8Array.from(range(16 * 12 * 3), () => 256 * random());
  const photo = await sharp(noise, { raw: { width: 16, height: 12, channels: 3 } })
    .resize(640)
    .jpeg()
    .toBuffer();
  const sources: [name: string, counts: number[], write: (path: string, count: number) => string][] = [
    ['Texts of 100 words', [1_000, 10_000, 100_000], (path, count) => writeFolder(path, count, 'txt', text)],
    ['The same, zipped', [1_000, 10_000], writeZip],
    ['JPEGs of 640 × 480', [1_000, 10_000], (path, count) => writeFolder(path, count, 'jpg', () => photo)],
  ];
  return sources.flatMap(([name, counts, write], kind) =>
    counts.map((count) => {
      const path = write(join(scratch, `${kind}-${count}`), count);
      const run = runNode(new URL(import.meta.url), ['measure'], path);
      rmSync(path, { recursive: true });
      if (run.items !== count) throw new Error(`${name}: ${run.items} of ${count} were read.`);
      return {
        Files: name,
        Count: count,
        'CPU seconds': run.seconds.toFixed(2),
        'Peak MB': Math.round(run.peakBytes / 1e6),
      };
    }),
  );
}

if (process.argv[2] === 'measure') {
  console.log(JSON.stringify(await measure(JSON.parse(readFileSync(0, 'utf8')))));
} else {
  const scratch = mkdtempSync(join(tmpdir(), 'cks-folders-'));
  printTable('Folders', await compare(scratch).finally(() => rmSync(scratch, { recursive: true })));
  console.log(`\n${describeMachine()}`);
}
