// Numbers the words of two sets alike, and remembers how each set writes them.
import { keyOf } from './runs.js';

export type SideName = 'a' | 'b';

interface Spelling {
  text: string;
  id: number;
  uses: number;
}

const STEM_LENGTH = 5;

export class Lexicon {
  readonly #ids = new Map<string, number>();
  readonly #spellings = { a: new Map<string, Spelling>(), b: new Map<string, Spelling>() };
  readonly #commonest = { a: new Map<number, Spelling>(), b: new Map<number, Spelling>() };

  get size(): number {
    return this.#ids.size;
  }

  /** Counts a use of the word, and gives its id. */
  meet(text: string, side: SideName): number {
    let spelling = this.#spellings[side].get(text);
    if (!spelling) {
      spelling = { text, id: numberIn(this.#ids, keyOf(text)), uses: 0 };
      this.#spellings[side].set(text, spelling);
    }
    spelling.uses++;
    const commonest = this.#commonest[side];
    if (spelling.uses > (commonest.get(spelling.id)?.uses ?? 0)) commonest.set(spelling.id, spelling);
    return spelling.id;
  }

  /** As that set most often writes it. */
  spell(id: number, side: SideName): string {
    return (this.#commonest[side].get(id) as Spelling).text;
  }

  /** For each word, a number that it shares with those that begin alike. A code or a number must be equal in full. */
  stems(): Int32Array {
    const stems = new Map<string, number>();
    return Int32Array.from(this.#ids.keys(), (key) => {
      const bare = key.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
      return numberIn(stems, /\p{N}/u.test(key) ? key : bare.slice(0, STEM_LENGTH));
    });
  }
}

function numberIn(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}
