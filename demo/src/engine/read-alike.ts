// Each table is read by itself, but its columns can be paired with another's only if both are records.
import { needsRecords } from 'convex-kernelized-sorting/files';
import type { Loaded } from '../workspace/editing.ts';
import type { Inputs, Read } from '../workspace/project.ts';

export type Source = Omit<Loaded, 'read'>;

const isAutomatic = ({ reading }: Source) => !reading.as && !reading.split;

/** A set as it suits the others of `inputs`, and the other set too if that had to be read again. */
export async function readAlike(
  source: Source,
  read: (source: Source) => Promise<Read>,
  inputsNow: () => Inputs,
  place: number,
): Promise<{ own: Read; other?: Loaded }> {
  const asRecords = ({ files, reading }: Source) => read({ files, reading: { ...reading, as: 'records' } });
  let own = await read(source);
  const { mode, slots } = inputsNow();
  const other = slots[1 - place];
  if (mode !== 'pairs' || !other?.read) return { own };
  if (isAutomatic(source) && needsRecords(own, other.read)) own = await asRecords(source);
  if (!isAutomatic(other) || !needsRecords(other.read, own)) return { own };
  const again = await asRecords(other);
  return inputsNow().slots[1 - place] === other ? { own, other: { ...other, read: again } } : { own };
}
