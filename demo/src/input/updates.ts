// Tells a new version of a set's file from a further file.
import { findMoves, itemsIn } from '../workspace/moves.ts';
import type { Read, Slot } from '../workspace/project.ts';
import type { Addition } from './additions.ts';
import { isPasted } from './pasted.ts';

/** Each of them is read once more, by itself. */
const MOST_LISTS_COMPARED = 8;

/** For each file of the set that seems to be out of date, its new version. */
export async function findUpdates(
  { files, read, reading }: Slot,
  added: Addition[],
  readAlone: (file: File) => Promise<Read | undefined>,
): Promise<Map<File, Addition>> {
  const updates = new Map<File, Addition>();
  for (const addition of added) {
    if (addition.namesake && !isPasted(addition.given) && !updates.has(addition.namesake))
      updates.set(addition.namesake, addition);
  }
  const holdsLists = read?.tables || reading.split;
  if (updates.size > 0 || !holdsLists || files.length + added.length > MOST_LISTS_COMPARED) return updates;
  const lists = await Promise.all(files.map((file) => (files.length === 1 ? read : readAlone(file))));
  for (const addition of added) {
    const later = await readAlone(addition.kept);
    const outdated = files.find((file, at) => !updates.has(file) && shareMostItems(lists[at], later));
    if (outdated) updates.set(outdated, addition);
  }
  return updates;
}

function shareMostItems(earlier: Read | undefined, later: Read | undefined): boolean {
  if (!earlier || !later) return false;
  const found = findMoves(itemsIn(earlier), itemsIn(later), 'nothing').filter((item) => item !== undefined);
  return found.length >= Math.max(earlier.names.length, later.names.length) / 2;
}

/** A new version of the same name takes the old one's path too, so that its items keep their names. */
export function withUpdates(held: File[], added: Addition[], updates: Map<File, Addition>): File[] {
  const used = new Set(updates.values());
  const updated = held.map((file) => {
    const update = updates.get(file);
    return update?.namesake === file ? new File([update.kept], file.name) : (update?.kept ?? file);
  });
  return [...updated, ...added.filter((addition) => !used.has(addition)).map(({ kept }) => kept)];
}
