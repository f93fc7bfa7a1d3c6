// Where the benchmarks keep their results: the pages under docs/, and the pictures beside them.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const docsPath = (name: string) => fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));

/** Replaces what stands between <!-- marker --> and <!-- /marker --> in a page. */
export function writeSection(pageName: string, marker: string, markdown: string): void {
  const path = docsPath(pageName);
  const page = readFileSync(path, 'utf8');
  const [opening, closing] = [`<!-- ${marker} -->`, `<!-- /${marker} -->`];
  const [start, end] = [page.indexOf(opening), page.indexOf(closing)];
  if (start < 0 || end < start) throw new Error(`${path} needs the line ${opening}, and after it ${closing}.`);
  writeFileSync(path, `${page.slice(0, start)}${opening}\n\n${markdown}\n\n${page.slice(end)}`);
}
