// align() on sentences that people aligned, beside Gale-Church, and on a Bible with verses missing.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { program } from 'commander';
import { align } from 'convex-kernelized-sorting';
import { csvParse } from 'd3-dsv';
import { pattern } from './lib/arguments.js';
import { versesOf } from './lib/bible.js';
import { dataFolder, loadTranslations } from './lib/data.js';
import { ROOT } from './lib/package.js';
import { generator } from './lib/random.js';
import { printTable, type Row } from './lib/table.js';

type Link = { a: number[]; b: number[]; confidence?: number };
type Job = { texts: { a: string[]; b: string[] }[]; truth: Link[][] };

program
  .argument('[data]', 'the folder that holds sentences/ and bible/')
  .option('--only <pattern>', 'of alpine, novel, magazine, bible-tenth and bible-whole', pattern, /./)
  .option('--no-peers', 'run no Python')
  .parse();
const data = dataFolder(program.args[0], ['sentences', 'bible']);
const isChosen = (name: string) => program.opts().only.test(name);

const isPaired = ({ a, b }: Link) => a.length > 0 && b.length > 0;
const rounded = (value: number) => Number(value.toFixed(3));

function loadJob(name: string): Job {
  const folders = readdirSync(join(data, 'sentences')).filter((folder) => folder.startsWith(name));
  const read = (folder: string, file: string) => readFileSync(join(data, 'sentences', folder, file), 'utf8');
  const lines = (text: string) => text.replace(/\n$/, '').split('\n');
  const numbers = (cell: string) => (cell.match(/\d+/g) ?? []).map(Number);
  return {
    texts: folders.map((folder) => ({ a: lines(read(folder, 'a.txt')), b: lines(read(folder, 'b.txt')) })),
    truth: folders.map((folder) =>
      csvParse(read(folder, 'truth.csv'), ({ a, b }) => ({ a: numbers(a), b: numbers(b) })),
    ),
  };
}

/** The first `share` of the verses. Each side loses 5% at random, and the Chinese also a block of 500 × `share`. */
function damagedBible(share: number): Job {
  const chapters = loadTranslations(join(data, 'bible'), 'en', 'zh');
  const [english, chinese] = [versesOf(chapters.a), versesOf(chapters.b)];
  const count = Math.round(share * english.length);
  const random = generator(0);
  const [a, b, truth]: [string[], string[], Link[]] = [[], [], []];
  for (let verse = 0; verse < count; verse++) {
    const isInBlock = verse >= count / 2 && verse < count / 2 + 500 * share;
    truth.push({
      a: random() < 0.05 ? [] : [a.push(english[verse]) - 1],
      b: random() < 0.05 || isInBlock ? [] : [b.push(chinese[verse]) - 1],
    });
  }
  return { texts: [{ a, b }], truth: [truth] };
}

/** Strict: precision is over all the links given, and recall over the true ones with two sides. */
function score(documents: { links: Link[] }[], { truth }: Job, leastConfidence = 0) {
  const keyOf = (document: number, { a, b }: Link) => `${document}|${a}|${b}`;
  const keys = new Set(truth.flatMap((links, document) => links.map((link) => keyOf(document, link))));
  const given = documents.map(({ links }) => links.filter(({ confidence = 1 }) => confidence >= leastConfidence));
  const right = given.flatMap((links, document) => links.filter((link) => keys.has(keyOf(document, link))));
  const precision = right.length / given.flat().length;
  const recall = right.filter(isPaired).length / truth.flat().filter(isPaired).length;
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall) };
}

async function ours(name: string, job: Job): Promise<Row> {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const { documents } = await align(job.texts);
  const [seconds, { user, system }] = [(performance.now() - start) / 1000, process.cpuUsage(before)];
  const [all, sure] = [score(documents, job), score(documents, job, 0.9)];
  return {
    Job: name,
    F1: rounded(all.f1),
    'True links found': rounded(all.recall),
    'Right at 0.9': rounded(sure.precision),
    'Found at 0.9': rounded(sure.recall),
    Seconds: rounded(seconds),
    'CPU seconds': rounded((user + system) / 1e6),
  };
}

function galeChurch(job: Job): Row {
  const script = join(ROOT, 'bench/sentences/gale_church.py');
  const output = execFileSync(process.env.CKS_PYTHON ?? 'python3', [script], { input: JSON.stringify(job.texts) });
  const { documents, seconds } = JSON.parse(String(output));
  return { 'Gale-Church F1': rounded(score(documents, job).f1), 'Its seconds': rounded(seconds) };
}

const byHand: Row[] = [];
for (const name of ['alpine', 'novel', 'magazine'].filter(isChosen)) {
  const job = loadJob(name);
  byHand.push({ ...(await ours(name, job)), ...(program.opts().peers && galeChurch(job)) });
}
if (byHand.length > 0) printTable('Aligned by people', byHand);

const bibles: Row[] = [];
for (const [name, share] of Object.entries({ 'bible-tenth': 0.1, 'bible-whole': 1 })) {
  if (!isChosen(name)) continue;
  const row = await ours(name, damagedBible(share));
  bibles.push({ ...row, 'Peak MB of the process': Math.round(process.resourceUsage().maxRSS / 1024) });
}
if (bibles.length > 0) printTable('The Bible, in English and Chinese', bibles);
