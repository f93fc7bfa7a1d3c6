// Numbers the words of two sets alike, and remembers how each set writes them.
import { GrowingInts, type Lists } from '../sets/lists.js';
import { keyOf } from './runs.js';

export type SideName = 'a' | 'b';

const STEM_LENGTH = 5;

export class Lexicon {
  readonly #ids = new Map<string, number>();
  readonly #written = { a: new Map<string, number>(), b: new Map<string, number>() };
  readonly #spellings: Record<SideName, Map<number, string>> = { a: new Map(), b: new Map() };

  get size(): number {
    return this.#ids.size;
  }

  idOf(word: string, side: SideName): number {
    const met = this.#written[side].get(word);
    if (met !== undefined) return met;
    const id = numberIn(this.#ids, keyOf(word));
    this.#written[side].set(word, id);
    const spelling = this.#spellings[side].get(id);
    if (spelling === undefined || capitalsIn(word) < capitalsIn(spelling)) this.#spellings[side].set(id, word);
    return id;
  }

  /** Of the ways in which that set writes the word, the one with the fewest capitals. */
  spell(id: number, side: SideName): string {
    return this.#spellings[side].get(id) as string;
  }

  /** For each word, a number that it shares with those that begin alike. A code or a number must be equal in full. */
  stems(): Int32Array {
    const stems = new Map<string, number>();
    return Int32Array.from(this.#ids.keys(), (key) => {
      const bare = key.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
      return numberIn(stems, /\p{N}/u.test(key) ? key : bare.slice(0, STEM_LENGTH));
    });
  }

  /** For each item, the ids of its words, each once. */
  list(side: SideName, items: Iterable<Iterable<string>>): Lists {
    const [offsets, values] = [new GrowingInts(), new GrowingInts()];
    offsets.push(0);
    for (const words of items) {
      const ids = new Set<number>();
      for (const word of words) ids.add(this.idOf(word, side));
      for (const id of ids) values.push(id);
      offsets.push(values.length);
    }
    return { offsets: offsets.view(), values: values.view() };
  }
}

function numberIn(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size);
  return numbers.get(key) as number;
}

const capitalsIn = (word: string) => word.match(/\p{Lu}/gu)?.length ?? 0;
