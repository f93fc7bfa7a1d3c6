// Reads the evaluation data, which is not part of the repository.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Picture } from 'convex-kernelized-sorting';
import { csvParseRows } from 'd3-dsv';
import sharp, { type Sharp } from 'sharp';

/** Item i of `a` belongs with item i of `b`. Pass it through `shuffleSide` before matching. */
export interface Aligned<T> {
  a: T[];
  b: T[];
}

/** The paper's nine, each matched against English. */
export const EUROPARL_LANGUAGES = {
  da: 'Danish',
  nl: 'Dutch',
  fi: 'Finnish',
  fr: 'French',
  de: 'German',
  it: 'Italian',
  pt: 'Portuguese',
  es: 'Spanish',
  sv: 'Swedish',
};

/** The folder named on the command line. Exits with a message unless it holds every one of `corpora`. */
export function dataFolder(given: string | undefined, corpora: string[]): string {
  // npm runs scripts from the package's root, and records where it was called in INIT_CWD.
  const folder = resolve(process.env.INIT_CWD ?? '.', given ?? '.');
  const missing = corpora.filter((corpus) => !existsSync(join(folder, corpus)));
  if (given !== undefined && missing.length === 0) return folder;
  const problem = given === undefined ? 'No data folder was given' : `${folder} has no ${missing.join(' or ')}`;
  console.error(`${problem}. After "--", name a folder that holds: ${corpora.join(', ')}.`);
  process.exit(2);
}

/** Every PNG and JPEG file in a folder, in order of name. */
export function loadPictures(folder: string): Promise<Picture[]> {
  const names = readdirSync(folder).filter((name) => /\.(png|jpe?g)$/i.test(name));
  return Promise.all(names.sort().map((name) => pixelsOf(sharp(join(folder, name)))));
}

export async function pixelsOf(image: Sharp): Promise<Picture> {
  const { data, info } = await image.ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data };
}

/** The documents found in both languages. */
export function loadTranslations(folder: string, languageA: string, languageB: string): Aligned<string> {
  const [a, b] = [languageA, languageB].map((language) => loadTexts(folder, language));
  const ids = [...a.keys()].filter((id) => b.has(id));
  const pick = (texts: Map<string, string>) => ids.map((id) => texts.get(id) as string);
  return { a: pick(a), b: pick(b) };
}

/** Texts by id. LANGUAGE.jsonl holds one { id, text } a line; translations share an id. */
export function loadTexts(folder: string, language: string): Map<string, string> {
  const lines = readFileSync(join(folder, `${language}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return new Map(lines.map((line) => JSON.parse(line)).map(({ id, text }) => [id, text]));
}

/** Vectors by id, from a CSV file with a header line and the ids in its first column. */
export function loadVectors(path: string): Map<string, number[]> {
  const [, ...rows] = csvParseRows(readFileSync(path, 'utf8'));
  return new Map(rows.map(([id, ...values]) => [id, values.map(Number)]));
}
