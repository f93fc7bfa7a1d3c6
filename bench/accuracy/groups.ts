// Lists with duplicates, and the marks that `group` gets on them.
import { join } from 'node:path';
import { type Group, group, type RecordSet } from 'convex-kernelized-sorting';
import { readSet } from 'convex-kernelized-sorting/files';
import { permute, range } from 'd3-array';
import { loadPictures, loadTexts } from '../lib/data.js';
import { misspell } from '../lib/generated-records.js';
import { type JobSet, pick, shuffledItems } from '../lib/job.js';
import { editedCopy, reduce } from '../lib/pictures.js';
import type { Random } from '../lib/random.js';
import { readTruth } from '../lib/read-job.js';
import { scoreGroups } from '../lib/score.js';
import { percent, type Row } from '../lib/table.js';
import type { Person } from '../speed/people.js';
import { groupWithSplink, type SplinkModel } from '../speed/runs.js';
import { calibrationError, SURE } from './marks.js';

/** Items with one label are the same thing. */
interface List {
  set: JobSet;
  labels: number[];
  model?: SplinkModel;
}

const MOST_COPIES = 3;
/** The share of a copy's end that may be cut, and the chances that a word is dropped, and that it is misspelt. */
const TEXT_EDITS = { cut: 0.3, dropped: 0.1, misspelt: 0.05 };

async function table(data: string, name: 'people' | 'citations'): Promise<List> {
  const folder = join(data, 'groups', name);
  const { set, names } = await readSet(join(folder, 'a.csv'));
  const groups = new Map(readTruth(folder).map(({ id, group }) => [id, Number(group)]));
  return { set: set as JobSet, labels: names.map((id) => groups.get(id) as number), model: name };
}

async function differentPeople(data: string): Promise<List> {
  const { set, names } = await readSet(join(data, 'pairs/people/a.csv'));
  return { set: set as JobSet, labels: range(names.length) };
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
  'group people': (data) => table(data, 'people'),
  'group citations': (data) => table(data, 'citations'),
  'group different people': differentPeople,
  'group photos': photos,
  'group documents': documents,
};

export async function measureGroups(list: List, random: Random, withPeer: boolean): Promise<Row> {
  const order = shuffledItems(list.set, random);
  const [set, labels] = [pick(list.set, order), permute(list.labels, order)];
  const { groups, pairs } = await group(set);
  const sure = groups.filter(({ confidence }) => confidence >= SURE);
  const score = (some: Group[]) =>
    scoreGroups(
      some.map(({ items }) => items),
      labels,
    );
  const [ofAll, ofSure] = [score(groups), score(sure)];
  const splink = (model: SplinkModel) =>
    groupWithSplink({ records: (set as RecordSet).records as Person[], labels }, model);
  return {
    Items: labels.length,
    F1: ofAll.truth === 0 ? '–' : ofAll.f1.toFixed(3),
    'Groups at 0.9': sure.length,
    'Right at 0.9': percent(ofSure.precision),
    'Found at 0.9': percent(ofSure.recall),
    'Calibration error': calibrationError(pairs, ({ a, b }) => labels[a] === labels[b]),
    ...(withPeer && { Splink: list.model ? splink(list.model).result : '' }),
  };
}
