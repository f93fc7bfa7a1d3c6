import type { Sample } from '../src/sample/types.ts';
import { shuffledOrder } from '../src/shuffle.ts';

export interface TruePair {
  name: string;
  a: string;
  b: string;
}

/** The second set is numbered in shuffled order, so that sorting it by name does not undo the shuffle. */
export function shuffledSets(pairs: TruePair[]): Pick<Sample, 'sets' | 'answer'> {
  const shuffled = shuffledOrder(pairs.length).map((index, position) => {
    const pair = pairs[index] as TruePair;
    return { ...pair, partner: `${String(position + 1).padStart(3, '0')}-${pair.name}` };
  });
  return {
    sets: [
      pairs.map(({ name, a }) => ({ name, content: a })),
      shuffled.map(({ partner, b }) => ({ name: partner, content: b })),
    ],
    answer: Object.fromEntries(shuffled.map(({ name, partner }) => [name, partner])),
  };
}
