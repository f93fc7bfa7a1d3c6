// Lists with duplicates, and the marks that `group` gets on them.
import { join } from 'node:path';
import * as cks from 'convex-kernelized-sorting';
import { readSet } from 'convex-kernelized-sorting/files';
import { permute, range, rollup, sum } from 'd3-array';
import { loadPictures, loadTexts } from '../lib/data.js';
import { misspell } from '../lib/generated-records.js';
import { type JobSet, pick, shuffledItems } from '../lib/job.js';
import { editedCopy, reduce } from '../lib/pictures.js';
import type { Random } from '../lib/random.js';
import { readTruth } from '../lib/read-job.js';
import { percent, type Row } from '../lib/table.js';
import { SURE } from './marks.js';

/** Items with one label are the same thing. */
interface List {
  set: JobSet;
  labels: unknown[];
}

const MOST_COPIES = 3;
/** The share of a copy's end that may be cut, and the chances that a word is dropped, and that it is misspelt. */
const TEXT_EDITS = { cut: 0.3, dropped: 0.1, misspelt: 0.05 };

async function table(folder: string, hasDuplicates = true): Promise<List> {
  const { set, names } = await readSet(join(folder, 'a.csv'));
  if (!hasDuplicates) return { set: set as JobSet, labels: names };
  const groups = new Map(readTruth(folder).map(({ id, group }) => [id, group]));
  return { set: set as JobSet, labels: names.map((name) => groups.get(name)) };
}

/** Every third original gets one copy or more. */
function withCopies<T>(originals: T[], random: Random) {
  const copied = range(0, originals.length, 3).flatMap((k) => Array(1 + Math.floor(MOST_COPIES * random())).fill(k));
  return { sources: permute(originals, copied), labels: [...range(originals.length), ...copied] };
}

async function photos(data: string, random: Random): Promise<List> {
  const scenes = await loadPictures(join(data, 'scenes'));
  const { sources, labels } = withCopies(scenes, random);
  const copies = await Promise.all(sources.map((scene) => editedCopy(scene, random)));
  return { set: { images: await Promise.all([...scenes, ...copies].map(reduce)) }, labels };
}

function documents(data: string, random: Random): List {
  const texts = [...loadTexts(join(data, 'europarl'), 'en').values()].slice(0, 300);
  const { sources, labels } = withCopies(texts, random);
  const edit = (text: string) =>
    text
      .slice(0, (1 - TEXT_EDITS.cut * random()) * text.length)
      .split(' ')
      .filter(() => random() >= TEXT_EDITS.dropped)
      .map((word) => (word.length > 2 && random() < TEXT_EDITS.misspelt ? misspell(word, random) : word))
      .join(' ');
  return { set: { documents: [...texts, ...sources.map(edit)] }, labels };
}

export const GROUP_JOBS: Record<string, (data: string, random: Random) => List | Promise<List>> = {
  'group people': (data) => table(join(data, 'groups/people')),
  'group citations': (data) => table(join(data, 'groups/citations')),
  'group different people': (data) => table(join(data, 'pairs/people'), false),
  'group photos': photos,
  'group documents': documents,
};

const pairsAmong = (count: number) => (count * (count - 1)) / 2;

const pairsOfEqual = (labels: unknown[]) => sum(rollup(labels, (own) => pairsAmong(own.length), String).values());

export async function measureGroups({ set, labels }: List, random: Random): Promise<Row> {
  const order = shuffledItems(set, random);
  const { groups } = await cks.group(pick(set, order));
  const sure = groups.filter(({ confidence }) => confidence >= SURE);
  const given = (some: cks.Group[]) => sum(some, ({ items }) => pairsAmong(items.length));
  const right = (some: cks.Group[]) => sum(some, ({ items }) => pairsOfEqual(items.map((k) => labels[order[k]])));
  const truePairs = pairsOfEqual(labels);
  return {
    Items: labels.length,
    'True pairs': truePairs,
    Right: right(groups),
    F1: truePairs === 0 ? '–' : ((2 * right(groups)) / (given(groups) + truePairs)).toFixed(3),
    Groups: groups.length,
    'Sure groups': sure.length,
    'Their pairs right': percent(right(sure) / given(sure)),
  };
}
