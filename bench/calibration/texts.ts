// Real text, in pairings of languages that no reported case uses.
import { range, shuffler, transpose, zip } from 'd3-array';
import type { Corpora } from '../accuracy/corpora.js';
import { passagesOf, versesOf } from '../lib/bible.js';
import { EUROPARL_LANGUAGES } from '../lib/data.js';
import { misspell } from '../lib/generated-records.js';
import { memoise } from '../lib/memoise.js';
import type { Random } from '../lib/random.js';
import { tfIdfKernel } from '../lib/text-kernel.js';
import { between, logBetween, oneOf } from './chance.js';
import type { World } from './plan.js';

/** Above this, making a kernel here would take longer than the match. */
const MOST_FOR_KERNEL = 200;

export const asDocuments = (documents: string[]) => ({ documents });

/** Each word is dropped with the chance `noise`, and else misspelt with half of it. One word always stays. */
export function garble(text: string, noise: number, random: Random): string {
  const words = text.split(' ');
  const kept = words.filter(() => random() >= noise);
  return (kept.length > 0 ? kept : [oneOf(words, random)])
    .map((word) => (word.length > 2 && random() < noise / 2 ? misspell(word, random) : word))
    .join(' ');
}

function translations(languages: string[][], chosen: number[], random: Random): World<string> {
  const asKernel = chosen.length <= MOST_FOR_KERNEL && random() < 0.12;
  return {
    copy: (source, side) => languages[side][chosen[source]],
    toSet: (texts) => (asKernel ? { kernel: tfIdfKernel(texts) } : asDocuments(texts)),
  };
}

function scattered(total: number, count: number, random: Random): number[] {
  return shuffler(random)(range(total)).slice(0, count);
}

function consecutive(total: number, count: number, random: Random): number[] {
  const start = Math.floor(random() * (total - count));
  return range(start, start + count);
}

export function textWorlds({ bible, europarl, vueDocs }: Corpora) {
  // The first chapter is a reported case.
  const chapters = (language: string) => [...bible(language).values()].slice(1);
  const verses = memoise((language: string) => versesOf(chapters(language)));
  const passages = memoise((language: string) => passagesOf(chapters(language)));
  const ofBible = (cut: typeof verses, choose: typeof scattered) => (count: number, random: Random) => {
    const languages = shuffler(random)(['zh', 'fi']).map(cut);
    return translations(languages, choose(languages[0].length, count, random), random);
  };
  return {
    verses: ofBible(verses, scattered),
    runsOfVerses: ofBible(verses, consecutive),
    passages: ofBible(passages, scattered),
    runsOfPassages: ofBible(passages, consecutive),
    europarl(count: number, random: Random): World<string> {
      const codes = shuffler(random)(Object.keys(EUROPARL_LANGUAGES)).slice(0, 2);
      // French with Swedish is a reported case.
      if (codes.includes('fr') && codes.includes('sv')) codes[codes.indexOf('sv')] = 'da';
      const kept = Math.min(1, logBetween(0.03, 2, random));
      const openings = codes.map((code) =>
        [...europarl(code).values()].map((text) => text.slice(0, kept * text.length)),
      );
      return translations(openings, scattered(openings[0].length, count, random), random);
    },
    /** Sections of technical pages, which share code and names with many pages besides their partner. */
    manuals(count: number, random: Random): World<string> {
      const [chinese, japanese] = ['zh', 'ja'].map((code) => vueDocs(code));
      const sections = [...chinese].flatMap(([id, page]) => {
        const [first, second] = [page, japanese.get(id) ?? ''].map((text) => text.split(/^(?=## )/m));
        return first.length === second.length ? zip(first, second) : [];
      });
      return translations(transpose(sections), scattered(sections.length, count, random), random);
    },
    noisyCopies(count: number, random: Random): World<string> {
      const texts = oneOf([verses, verses, passages], random)('fi');
      const chosen = oneOf([scattered, consecutive], random)(texts.length, count, random);
      const noise = between(0.02, 0.75, random);
      return { copy: (source) => garble(texts[chosen[source]], noise, random), toSet: asDocuments };
    },
  };
}
