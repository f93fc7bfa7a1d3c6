// Numbers words in the order in which they are first met. A Map would need a string for every word of the text, and
// holds at most 2²⁴ of them, so this is a hash table with linear probing over the code points themselves.
import { GrowingInts, type Lists } from './lists.js';

const EMPTY = -1;

export class Vocabulary {
  readonly #letters = new GrowingInts();
  readonly #offsets = new GrowingInts();
  /** Word ids. Its length is a power of two, and it is at most half full. */
  #slots = new Int32Array(1024).fill(EMPTY);

  constructor() {
    this.#offsets.push(0);
  }

  /** The id of the word whose code points are points[start] up to points[end]. A new word is added. */
  idOf(points: Int32Array, start: number, end: number): number {
    const slot = this.#slotOf(points, start, end);
    if (this.#slots[slot] !== EMPTY) return this.#slots[slot];
    const id = this.#offsets.length - 1;
    for (let at = start; at < end; at++) this.#letters.push(points[at]);
    this.#offsets.push(this.#letters.length);
    this.#slots[slot] = id;
    if (2 * id >= this.#slots.length) this.#grow();
    return id;
  }

  has(points: Int32Array, start: number, end: number): boolean {
    return this.#slots[this.#slotOf(points, start, end)] !== EMPTY;
  }

  /** For each id, its code points. */
  words(): Lists {
    return { offsets: this.#offsets.view(), values: this.#letters.view() };
  }

  /** The slot that holds the word, or the empty one where it belongs. */
  #slotOf(points: Int32Array, start: number, end: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = hash(points, start, end) & mask;
    while (slots[slot] !== EMPTY && !this.#spells(slots[slot], points, start, end)) slot = (slot + 1) & mask;
    return slot;
  }

  #spells(id: number, points: Int32Array, start: number, end: number): boolean {
    const offsets = this.#offsets.data;
    const letters = this.#letters.data;
    const shift = offsets[id] - start;
    if (offsets[id + 1] !== end + shift) return false;
    for (let at = start; at < end; at++) if (letters[at + shift] !== points[at]) return false;
    return true;
  }

  #grow(): void {
    this.#slots = new Int32Array(2 * this.#slots.length).fill(EMPTY);
    const { offsets, values } = this.words();
    for (let id = 0; id + 1 < offsets.length; id++)
      this.#slots[this.#slotOf(values, offsets[id], offsets[id + 1])] = id;
  }
}

function hash(points: Int32Array, start: number, end: number): number {
  let mixed = 0;
  for (let at = start; at < end; at++) {
    mixed = Math.imul(mixed ^ points[at], 0x9e3779b1);
    mixed ^= mixed >>> 15;
  }
  return mixed;
}
