// Saved decisions go by name, so an item keeps its name when other files come and go.
import { type Moves, ownPart } from './moves.ts';
import type { Read } from './project.ts';

/** `readSet` names each item so as to tell it from all the others. Here the items that were there first have the choice. */
export function keepNames(earlier: Read, later: Read, moves: Moves): Read {
  const kept = new Map<number, string>();
  for (const [item, moved] of moves.entries()) {
    const [was = '', is = ''] = [earlier.names[item], later.names[moved ?? -1]];
    if (moved !== undefined && ownPart(was) === ownPart(is)) kept.set(moved, was);
  }
  if ([...kept].every(([item, name]) => later.names[item] === name) && !hasFolders(later)) return later;

  const used = new Set(kept.values());
  const fresh = later.names.filter((_, item) => !kept.has(item));
  // A folder that is added gives its files the names that they would have by themselves.
  const folder = hasFolders(later) ? (/^[^/]*\//.exec(fresh[0] ?? '')?.[0] ?? '') : '';
  const dropsFolder =
    kept.size > 0 && fresh.every((name) => name.startsWith(folder) && !used.has(name.slice(folder.length)));
  const names = later.names.map((given, item) => {
    if (kept.has(item)) return kept.get(item) as string;
    const wanted = dropsFolder ? given.slice(folder.length) : given;
    let name = wanted;
    for (let number = 2; used.has(name); number++) name = `${wanted} (${number})`;
    used.add(name);
    return name;
  });
  return { ...later, names, fullNames: later.names };
}

/** A slash in a table's id is no folder. */
const hasFolders = ({ tables, names }: Read) => !tables && names.some((name) => name.includes('/'));
