import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Sample } from '../src/sample/types.ts';
import { shuffledSets } from './shuffled-sets.ts';

type Pages = Record<string, { html: string }>;

const require = createRequire(import.meta.url);

/** Many pages are still in English, and a page would match its own copy far too easily. */
const LEAST_TRANSLATED_SHARE = 0.7;

export function translatedPages(): Sample {
  const locales: Record<'en-US' | 'zh-CN', Pages> = require('electron-i18n/dist/docs.json');
  const pairs = Object.entries(locales['en-US']).flatMap(([path, english]) => {
    const chinese = locales['zh-CN'][path];
    if (!chinese || translatedShare(chinese.html) < LEAST_TRANSLATED_SHARE) return [];
    const name = `${path.split('/').slice(2).reverse().join('.')}.html`;
    return { name, a: withoutAttributes(english.html), b: withoutAttributes(chinese.html) };
  });
  return {
    description: 'Pages of the Electron manual against their shuffled translations. The solver never sees the names.',
    credit: {
      text: 'The Electron documentation and its translations, © 2017 GitHub, from electron-i18n',
      url: 'https://github.com/electron/i18n',
      licenceName: 'Licence',
      licenceText: readFileSync(require.resolve('electron-i18n/license'), 'utf8'),
    },
    languages: { a: 'en', b: 'zh-CN' },
    ...shuffledSets(pairs),
  };
}

/** The share of a page's paragraphs that hold Chinese. */
function translatedShare(html: string): number {
  const paragraphs = html.match(/<p>.*?<\/p>/gs) ?? [];
  return paragraphs.filter((paragraph) => /\p{Script=Han}/u.test(paragraph)).length / Math.max(1, paragraphs.length);
}

/** Links and syntax colouring are most of a page's bytes, and none of its text. */
function withoutAttributes(html: string): string {
  return html.replace(/<\/?(?:span|a)\b[^>]*>/g, '').replace(/<(\w+) [^>]*>/g, '<$1>');
}
