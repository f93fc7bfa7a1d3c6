// Decisions and results go by index. This finds their items again after a set was edited or read anew.
import { group, range } from 'd3-array';
import { fieldsOf } from '../items/fields.ts';
import type { Collection } from '../problem.ts';

/** For each item as it was, its index now, if it is still there. */
export type Moves = (number | undefined)[];

/** What items are known by. */
export interface Items extends Pick<Collection, 'names' | 'prints'> {
  /** The opening of an item's words, without its cells of figures. A picture has none. */
  textOf(item: number): string | undefined;
}

/** What else is known to hold across a change: the items' names, their order, or neither. */
export type Constant = 'names' | 'order' | 'nothing';

const OPENING_LENGTH = 400;
const LETTER = /\p{L}/u;

export function itemsIn(collection: Collection): Items {
  const { set, names, prints } = collection;
  function textOf(item: number) {
    if ('images' in set) return undefined;
    if ('documents' in set) return set.documents[item]?.slice(0, OPENING_LENGTH);
    const cells = 'records' in set ? (fieldsOf(collection, item) ?? []).map(({ text }) => text) : [];
    return cells
      .filter((cell) => LETTER.test(cell))
      .join(' ')
      .slice(0, OPENING_LENGTH);
  }
  return { names, prints, textOf };
}

/** `readSet` puts a folder or a file before a name, or a number after it, only when there is another to tell it from. */
export const ownPart = (name = '') => name.replace(/^.*(\/|: )/s, '').replace(/ \(\d+\)$/, '');

/** Such a name says where an item is, and not which it is. */
const isPlace = (name?: string) => /^(row|line|paragraph) \d+$/.test(ownPart(name));

/** Two tables may both count their ids from 1, so an item of the same name must also say much the same. */
function isNewVersion(name: string, was: string | undefined, is: string | undefined): boolean {
  if (was === undefined || is === undefined) return false;
  if (was === '' || is === '') return was === is && !isPlace(name) && LETTER.test(name);
  if (isPlace(name)) return was === is;
  const [first, second] = [was, is].map((text) => new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu))) as [
    Set<string>,
    Set<string>,
  ];
  return [...first].filter((word) => second.has(word)).length > Math.min(first.size, second.size) / 2;
}

/** `taken` are the items of `after` that are already accounted for. */
export function findMoves(before: Items, after: Items, constant: Constant, taken: Moves = []): Moves {
  const sameCount = before.names.length === after.names.length;
  if (before.names === after.names || (constant === 'order' && sameCount)) return range(before.names.length);
  const moves: Moves = before.names.map(() => undefined);
  const claimed = new Uint8Array(after.names.length);
  for (const item of taken) if (item !== undefined) claimed[item] = 1;

  /** Items with one key go together in their order, if there are as many as there were. */
  function link(keyOf: (items: Items, item: number) => unknown, accepts = (_item: number, _found: number) => true) {
    const lost = range(moves.length).filter((item) => moves[item] === undefined);
    const free = range(lost.length > 0 ? claimed.length : 0).filter((item) => !claimed[item]);
    if (free.length === 0) return;
    const byKey = group(free, (item) => keyOf(after, item));
    for (const [key, items] of group(lost, (item) => keyOf(before, item))) {
      const candidates = byKey.get(key);
      if (key === undefined || candidates?.length !== items.length) continue;
      for (const [at, item] of items.entries()) {
        const found = candidates[at] as number;
        if (!accepts(item, found)) continue;
        moves[item] = found;
        claimed[found] = 1;
      }
    }
  }

  const byName = ({ names }: Items, item: number) => names[item];
  const byOwnName = ({ names }: Items, item: number) => ownPart(names[item]);
  // Strictest first.
  link(byName, (item, found) => before.prints[item] === after.prints[found]);
  link(({ names, prints }, item) => `${prints[item]} ${ownPart(names[item])}`);
  link(({ names, prints }, item) => (isPlace(names[item]) ? prints[item] : undefined));
  for (const keyOf of [byName, byOwnName]) {
    link(
      keyOf,
      (item, found) =>
        constant !== 'nothing' || isNewVersion(before.names[item] ?? '', before.textOf(item), after.textOf(found)),
    );
  }
  return moves;
}
