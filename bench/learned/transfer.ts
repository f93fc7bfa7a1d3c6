// A glossary learned from the Old Testament, used on a few chapters of the New.
import { join } from 'node:path';
import type { MatchOptions } from 'convex-kernelized-sorting';
import { permute, range, shuffler } from 'd3-array';
import { loadTranslations } from '../lib/data.js';
import { generator } from '../lib/random.js';
import { atLeast } from '../lib/targets.js';
import { type Measured, matchTexts } from './texts.js';

const OLD_CHAPTERS = 929;
const DRAWS = 50;
const DRAWN = 10;

export async function transferTargets(data: string): Promise<Measured[]> {
  const { a, b } = loadTranslations(join(data, 'bible'), 'en', 'zh');
  const old = await matchTexts({ a: a.slice(0, OLD_CHAPTERS), b: b.slice(0, OLD_CHAPTERS) }, 1);
  const glossary = await old.learn();

  async function measure(name: string, options: MatchOptions, wanted?: number): Promise<Measured> {
    const random = generator(0);
    let right = 0;
    for (let draw = 0; draw < DRAWS; draw++) {
      const chapters = shuffler(random)(range(OLD_CHAPTERS, a.length)).slice(0, DRAWN);
      right += (await matchTexts({ a: permute(a, chapters), b: permute(b, chapters) }, random(), options)).right;
    }
    const percent = (100 * right) / (DRAWS * DRAWN);
    const target = wanted === undefined ? undefined : atLeast('%', percent, wanted);
    return { cells: { Options: name, [`Right of ${DRAWS * DRAWN}`]: right, '%': percent }, target };
  }
  return [
    await measure('`glossary`', { glossary }, 99),
    await measure('`glossary`, `hints: false`', { glossary, hints: false }),
    await measure('None', {}),
    await measure('`hints: false`', { hints: false }),
  ];
}
