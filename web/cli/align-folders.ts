// Pairs the documents of two folders, and aligns each pair.
import { type AlignOptions, type AlignResult, align, match } from '../index.js';

export interface Folder {
  path: string;
  names: string[];
  documents: string[];
  /** The documents as `align` should take them. */
  texts: (string | string[])[];
}

interface DocumentPair {
  a: number;
  b: number;
}

/** The most pairs of left-over documents that are aligned on trial, and the most characters in them. */
const TRIALS = { pairs: 200, characters: 10_000_000 };

/** Keeps only the pairs whose sentences align, unless none do. */
export async function alignFolders(
  a: Folder,
  b: Folder,
  options: Omit<AlignOptions, 'known'>,
): Promise<{ pairs: DocumentPair[]; result: AlignResult }> {
  const alignPairs = (pairs: DocumentPair[]) =>
    align(
      pairs.map((pair) => ({ a: a.texts[pair.a], b: b.texts[pair.b] })),
      options,
    );
  const guesses = await guessPairs(a, b, options);
  const guessed = await alignPairs(guesses);
  const pairs = guesses.filter((_, index) => guessed.documents[index].reliable);

  // A handful of documents has too little structure for match(), but their sentences tell.
  const isFree = (pair: DocumentPair) => pairs.every((other) => other.a !== pair.a && other.b !== pair.b);
  let characters = 0;
  for (const pair of guesses.length < a.names.length * b.names.length ? trialPairs(a, b, pairs) : []) {
    if (!isFree(pair)) continue;
    characters += a.documents[pair.a].length + b.documents[pair.b].length;
    if (characters > TRIALS.characters) break;
    if ((await alignPairs([pair])).documents[0].reliable) pairs.push(pair);
  }
  const isAsGuessed = pairs.length === guesses.length && pairs.every((pair, index) => pair === guesses[index]);
  if (pairs.length === 0 || isAsGuessed) return { pairs: guesses, result: guessed };
  pairs.sort((x, y) => x.a - y.a);
  return { pairs, result: await alignPairs(pairs) };
}

async function guessPairs(a: Folder, b: Folder, options: Omit<AlignOptions, 'known'>): Promise<DocumentPair[]> {
  if (a.names.length === 1 && b.names.length === 1) return [{ a: 0, b: 0 }];
  return (await match({ documents: a.documents }, { documents: b.documents }, { ...options, soft: false })).pairs;
}

/** The pairs of documents that are still free, those nearest in their rank by length first. */
function trialPairs(a: Folder, b: Folder, taken: DocumentPair[]): DocumentPair[] {
  const [freeA, freeB] = (['a', 'b'] as const).map((side) => {
    const { documents } = side === 'a' ? a : b;
    const used = new Set(taken.map((pair) => pair[side]));
    const free = [...documents.keys()].filter((index) => !used.has(index));
    return free.sort((x, y) => documents[x].length - documents[y].length).slice(-TRIALS.pairs);
  });
  const all = freeA.flatMap((a, i) =>
    freeB.map((b, j) => ({ a, b, gap: Math.abs((i + 0.5) / freeA.length - (j + 0.5) / freeB.length) })),
  );
  return all.sort((x, y) => x.gap - y.gap).slice(0, TRIALS.pairs);
}
