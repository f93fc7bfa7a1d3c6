// Hands a set to its kind. A new kind is a file in this folder, and a name in KINDS.
import { refusal } from '../common/mention.js';
import { isRecord, mustBe, presentKeys } from '../common/values.js';
import { documents } from './documents.js';
import { graph } from './graph.js';
import { images } from './images.js';
import type { Capacity, Kind, SetView, Side } from './kind.js';
import { distances, kernel } from './pairwise.js';
import { records } from './records.js';
import { vectors } from './vectors.js';

const KINDS = { documents, images, vectors, distances, kernel, records, graph };

export type KindName = keyof typeof KINDS;
export type SetSnapshot = Parameters<(typeof KINDS)[KindName]['pack']>[0];
export type PackedSet = ReturnType<(typeof KINDS)[KindName]['pack']>;

const NAMES = Object.keys(KINDS) as KindName[];

export const kindNamed = (name: KindName): Kind<SetSnapshot, PackedSet> => KINDS[name];

export function readKind(set: unknown, name: string): KindName {
  if (!isRecord(set)) throw mustBe('invalid-input', name, `an object with one of the keys ${NAMES.join(', ')}`, set);
  const kinds = NAMES.filter((kind) => set[kind] !== undefined);
  if (kinds.length === 1) return kinds[0];
  const keys = presentKeys(set).join(', ');
  throw refusal('invalid-input', name, `is { ${keys} }. Give it exactly one of the keys ${NAMES.join(', ')}.`);
}

export function sideOf(set: unknown, name: string, capacity: Capacity): Side & { kind: KindName } {
  const kind = readKind(set, name);
  return { set: set as Record<string, unknown>, name, kind, path: `${name}.${kind}`, capacity };
}

export function viewSet(set: unknown, name: string, capacity: Capacity): SetView<SetSnapshot> {
  const side = sideOf(set, name, capacity);
  return kindNamed(side.kind).view(side);
}

export const buffersOfSet = (set: SetSnapshot): ArrayBuffer[] => kindNamed(set.kind).buffers(set);

export const packSet = (set: SetSnapshot, name: string, findsHints = false): PackedSet =>
  kindNamed(set.kind).pack(set, name, findsHints);

export function packSets({ a, b }: Record<'a' | 'b', SetSnapshot>, findsHints: boolean): Record<'a' | 'b', PackedSet> {
  const pack = (set: SetSnapshot, name: string, other: SetSnapshot) =>
    kindNamed(set.kind).pack(set, name, findsHints, findsHints && other.kind === set.kind ? other : undefined);
  return { a: pack(a, 'a', b), b: pack(b, 'b', a) };
}
