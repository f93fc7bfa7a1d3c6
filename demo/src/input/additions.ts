// From what the user hands over to the files that a set keeps.

/** A file that is only referred to cannot be read again once it is edited or moved, so up to this much is copied. */
const MOST_COPIED_BYTES = 256 * 2 ** 20;

export interface Addition {
  given: File;
  /** What the set keeps, named by its path. It has a number if it would be taken for another. */
  kept: File;
  /** A file of the set that has its name, but other contents. */
  namesake?: File;
}

const withinFolder = (path: string) => path.replace(/^[^/]*\//, '');

/** The files that a set does not hold yet. */
export async function newFiles(files: File[], held: File[], signal?: AbortSignal): Promise<Addition[]> {
  const heldByName = new Map(held.map((file) => [file.name, file]));
  const byName = new Map(heldByName);
  const heldInFolders = new Map(held.map((file) => [withinFolder(file.name), file]));
  const added: Addition[] = [];
  let copied = 0;
  for (const given of files) {
    signal?.throwIfAborted();
    const path = given.webkitRelativePath || given.name;
    // A loose file may be one of a folder's, picked by itself.
    const holderOf = (name: string) => byName.get(name) ?? heldInFolders.get(name);
    let name = path;
    let number = 1;
    while (holderOf(name) && !(await sameBytes(holderOf(name) as File, given))) {
      name = path.replace(/(\.[^./]*)?$/, ` (${++number})$1`);
    }
    if (holderOf(name)) continue;
    copied += given.size;
    // If it cannot be read, `readSet` will say so by name.
    const contents = copied <= MOST_COPIED_BYTES ? await given.arrayBuffer().catch(() => given) : given;
    const kept = new File([contents], name);
    const namesake = heldByName.get(path) ?? heldInFolders.get(withinFolder(path));
    byName.set(name, kept);
    added.push({ given, kept, namesake });
  }
  return added;
}

async function sameBytes(first: File, second: File): Promise<boolean> {
  if (first.size !== second.size) return false;
  const [x, y] = [new Uint8Array(await first.arrayBuffer()), new Uint8Array(await second.arrayBuffer())];
  return x.every((byte, at) => byte === y[at]);
}
