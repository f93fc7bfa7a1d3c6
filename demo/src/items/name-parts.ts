import { bisectLeft } from 'd3-array';
import { onceEach } from '../memo.ts';

/** A shorter shared opening always fits. */
const SHORTEST_ELIDED = 10;
/** How far back from the difference a name may be split, to keep a word whole. */
const LONGEST_LEAD_IN = 8;

const sorted = onceEach((names: string[]) => names.toSorted());

function sharedLength(first: string, second = ''): number {
  let length = 0;
  while (length < first.length && first[length] === second[length]) length++;
  return length;
}

/** Splits a name where it parts from the name most like it, so that the shared opening can give way first. */
export function nameParts(names: string[], index: number, shortest = SHORTEST_ELIDED): [shared: string, own: string] {
  const name = names[index] ?? '';
  if (name.length < shortest) return ['', name];
  const all = sorted(names);
  const at = bisectLeft(all, name);
  const shared = Math.min(name.length - 1, Math.max(sharedLength(name, all[at - 1]), sharedLength(name, all[at + 1])));
  if (shared < shortest) return ['', name];
  const leadIn = new RegExp(`[\\p{L}\\p{M}\\p{N}]{0,${LONGEST_LEAD_IN}}\\p{Surrogate}?$`, 'u');
  const split = name.slice(0, shared).search(leadIn);
  return [name.slice(0, split), name.slice(split)];
}
