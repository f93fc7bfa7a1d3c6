// Where the results go: docs/paper.md, and the pictures beside it.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export interface Section {
  /** It stands between <!-- marker --> and <!-- /marker --> in the page. */
  marker: string;
  title: string;
  markdown: string;
}

/** Yields each section as soon as it is known, so that a run which is cut short keeps what it has finished. */
export type Experiment = (corpusFolder: string, runs: number) => AsyncGenerator<Section>;

export const docsPath = (name: string) => fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));

export function writeSection({ marker, markdown }: Section): void {
  const path = docsPath('paper.md');
  const page = readFileSync(path, 'utf8');
  const [opening, closing] = [`<!-- ${marker} -->`, `<!-- /${marker} -->`];
  const [start, end] = [page.indexOf(opening), page.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`${path} needs the line ${opening}, and after it ${closing}.`);
  writeFileSync(path, `${page.slice(0, start)}${opening}\n\n${markdown}\n\n${page.slice(end)}`);
}
