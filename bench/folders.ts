// Time and memory of `readSet` on a usual folder and on one ten times as large, which docs/files.md reports.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'd3-array';
import { randomLcg } from 'd3-random';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { describeMachine } from './lib/machine.js';
import { printTable, type Row } from './lib/table.js';

const COUNTS = [1_000, 10_000];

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

/** In a process of its own, for its peak memory, and without tsx, which slows every import. */
function measure(path: string): { seconds: number; peakBytes: number; items: number } {
  const script = `
    import { readFileSync } from 'node:fs';
    import { readSet } from 'convex-kernelized-sorting/files';
    const { names } = await readSet(process.argv[1]);
    const { user, system } = process.cpuUsage();
    const peakBytes = 1024 * /VmHWM:\\s*(\\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
    console.log(JSON.stringify({ seconds: (user + system) / 1e6, peakBytes, items: names.length }));`;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script, path], { encoding: 'utf8' }));
}

async function compare(scratch: string): Promise<Row[]> {
  const noise = Uint8Array.from(range(16 * 12 * 3), () => 256 * random());
  const photo = await sharp(noise, { raw: { width: 16, height: 12, channels: 3 } })
    .resize(640)
    .jpeg()
    .toBuffer();
  const sources: [name: string, write: (path: string, count: number) => string][] = [
    ['Texts of 100 words', (path, count) => writeFolder(path, count, 'txt', text)],
    ['The same, zipped', writeZip],
    ['JPEGs of 640 × 480', (path, count) => writeFolder(path, count, 'jpg', () => photo)],
  ];
  return sources.flatMap(([name, write], kind) =>
    COUNTS.map((count) => {
      const path = write(join(scratch, `${kind}-${count}`), count);
      const run = measure(path);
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

const scratch = mkdtempSync(join(tmpdir(), 'cks-folders-'));
printTable('Folders', await compare(scratch).finally(() => rmSync(scratch, { recursive: true })));
console.log(`\n${describeMachine()}`);
