// The inputs. They are made in this process, so that making them is charged to no solver.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { permute, range, shuffler } from 'd3-array';
import { csvParse } from 'd3-dsv';
import { passagesOf, versesOf } from '../lib/bible.js';
import { type Aligned, loadPictures, loadTranslations, loadVectors } from '../lib/data.js';
import { paperKernel } from '../lib/paper-kernel.js';
import { cutInHalves } from '../lib/pictures.js';
import { generator } from '../lib/random.js';
import { scratchFile } from './measure.js';
import { type Person, peopleMaker } from './people.js';
import { type Saved, saveSet } from './runs.js';

export const FOLDERS = ['bible', 'europarl', 'images-320', 'groups', 'pairs'];

const shuffled = <T>(items: T[], seed: number) => shuffler(generator(seed))([...items]);

/** `count` random items a side, in different orders. Unless `related`, none has its partner on the other side. */
function draw<T>(sides: Aligned<T>, save: (items: T[], labels: number[]) => Saved, count: number, related = true) {
  const order = shuffled(range(sides.a.length), 0);
  const [ofA, ofB] = [order.slice(0, count), shuffled(related ? order.slice(0, count) : order.slice(-count), 1)];
  return [save(permute(sides.a, ofA), ofA), save(permute(sides.b, ofB), ofB)];
}

const saveDocuments = (documents: string[], labels: number[]) => saveSet({ documents }, labels);
const saveVectors = (vectors: number[][], labels: number[]) => saveSet({ vectors }, labels);

export const asDocuments = (sides: Aligned<string>) => draw(sides, saveDocuments, sides.a.length);

export function asKernels<T>(sides: Aligned<T>, kernelOf: (items: T[]) => number[][]): Saved[] {
  const save = (items: T[], labels: number[]) => {
    const flat = new Float32Array(items.length ** 2);
    for (const [i, row] of kernelOf(items).entries()) flat.set(row, i * items.length);
    return { path: scratchFile(flat), labels };
  };
  return draw(sides, save, sides.a.length);
}

export function openInputs(data: string) {
  const readCsv = (...path: string[]) => csvParse(readFileSync(join(data, ...path), 'utf8')) as Person[];
  const byId = (...path: string[]) => new Map(readCsv(...path).map(({ id, ...cells }) => [id, cells]));
  const bible = (language: string, cut: (chapters: string[]) => string[]): Aligned<string> => {
    const { a, b } = loadTranslations(join(data, 'bible'), 'en', language);
    return { a: cut(a), b: cut(b) };
  };

  /** The true pairs of a job, with no item used twice. */
  function truePairs<T>(job: string, read: (file: string) => Map<string, T>): Aligned<T> {
    const uniqueIn = (side: string, pairs: Person[]) => [...new Map(pairs.map((pair) => [pair[side], pair])).values()];
    const pairs = uniqueIn('a', uniqueIn('b', readCsv('pairs', job, 'truth.csv')));
    const [a, b] = ['a', 'b'].map((side) => {
      const items = read(`${side}.csv`);
      return pairs.map((pair) => items.get(pair[side]) as T);
    });
    return { a, b };
  }

  const wordVectors = (job: string) => truePairs(job, (file) => loadVectors(join(data, 'pairs', job, file)));

  return {
    europarl: () => loadTranslations(join(data, 'europarl'), 'en', 'fi'),
    chapters: () => bible('zh', (chapters) => chapters),
    passages: () => bible('zh', passagesOf),
    halves: async () => asKernels(cutInHalves(await loadPictures(join(data, 'images-320'))), paperKernel),
    verses: (count: number, related = true) => draw(bible('fi', versesOf), saveDocuments, count, related),
    people: () => peopleMaker(readCsv('groups', 'people', 'a.csv'), generator(0)),

    /** Four in five have a partner, as in the whole job. */
    payments(count: number): Saved[] {
      const [a, b] = ['a.csv', 'b.csv'].map((file) => byId('pairs', 'payments', file));
      const truth = readCsv('pairs', 'payments', 'truth.csv');
      const shared = truth.slice(0, (count * truth.length) / a.size);
      return Object.entries({ a, b }).map(([side, rows], index) => {
        const paired = new Set(truth.map((pair) => pair[side]));
        const ids = [...shared.map((pair) => pair[side]), ...[...rows.keys()].filter((id) => !paired.has(id))];
        const order = shuffled(range(count), index);
        const labels = order.map((i) => (i < shared.length ? i : i + (1 + index) * count));
        return saveSet({ records: order.map((i) => rows.get(ids[i]) as Person) }, labels);
      });
    },

    /** Spanish and English. Unless `related`, the second side is other words, in Chinese. */
    words(count: number, related: boolean): Saved[] {
      const sides = draw(wordVectors('words-es'), saveVectors, count);
      if (related) return sides;
      const chinese = [...loadVectors(join(data, 'pairs/words-zh/a.csv')).values()].slice(0, count);
      return [sides[0], saveVectors(chinese, Array(count).fill(-1))];
    },
  };
}

export type Inputs = ReturnType<typeof openInputs>;
