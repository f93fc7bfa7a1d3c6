// Finer cuts of the Bible's chapters, which hold a verse to a line.
import { range } from 'd3-array';

const VERSES_IN_PASSAGE = 6;

export const versesOf = (chapters: string[]): string[] => chapters.flatMap((chapter) => chapter.split('\n'));

export function passagesOf(chapters: string[]): string[] {
  const verses = versesOf(chapters);
  return range(0, verses.length, VERSES_IN_PASSAGE).map((start) =>
    verses.slice(start, start + VERSES_IN_PASSAGE).join('\n'),
  );
}
