// From what the user hands over to the files that a set keeps.
import type { Reading, Slot } from '../workspace/project.ts';

/** A file that is only referred to cannot be read again once it is edited or moved, so up to this much is copied. */
const MOST_COPIED_BYTES = 256 * 2 ** 20;

/** For each file that a set does not hold yet, the one to keep, named by its path. One that shares only a name gets a number. */
export async function newFiles(given: File[], held: File[], signal?: AbortSignal): Promise<Map<File, File>> {
  const byName = new Map(held.map((file) => [file.name, file]));
  const added = new Map<File, File>();
  let copied = 0;
  for (const file of given) {
    signal?.throwIfAborted();
    const path = file.webkitRelativePath || file.name;
    let name = path;
    let number = 1;
    while (byName.has(name) && !(await sameBytes(byName.get(name) as File, file))) {
      name = path.replace(/(\.[^./]*)?$/, ` (${++number})$1`);
    }
    if (byName.has(name)) continue;
    copied += file.size;
    // If it cannot be read, `readSet` will say so by name.
    const contents = copied <= MOST_COPIED_BYTES ? await file.arrayBuffer().catch(() => file) : file;
    const kept = new File([contents], name);
    byName.set(name, kept);
    added.set(file, kept);
  }
  return added;
}

async function sameBytes(first: File, second: File): Promise<boolean> {
  if (first.size !== second.size) return false;
  const [x, y] = [new Uint8Array(await first.arrayBuffer()), new Uint8Array(await second.arrayBuffer())];
  return x.every((byte, at) => byte === y[at]);
}

/** Pasted text is one file that is split, unless it joins files that are one item each. */
export function pasted(text: string, slot: Slot | undefined): { files: File[]; reading: Reading } {
  const gap = /\n\s*\n/;
  const split = gap.test(text.trim()) ? 'paragraph' : 'line';
  if (!slot?.read || slot.reading.split) {
    return { files: [new File([text], 'pasted.txt')], reading: slot?.read ? slot.reading : { split } };
  }
  const parts = text.split(split === 'line' ? '\n' : gap).filter((part) => part.trim() !== '');
  return { files: parts.map((part, at) => new File([part], `pasted ${at + 1}.txt`)), reading: slot.reading };
}
