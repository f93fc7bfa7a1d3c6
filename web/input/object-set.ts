// Checks the shape and settings of an `ObjectSet`, and copies it. These are two steps, so that a call can refuse any
// of its arguments before it copies one. Scans of the values are left to the worker.
import { CksError } from '../error.js';
import type { DocumentSet, ImageSet, KernelChoice, MatrixSet, SetSnapshot } from '../protocol.js';
import type { Picture, Similarity } from '../types.js';
import { checkLimit, LIMITS } from './limits.js';
import { copyMatrix, type MatrixView, viewMatrix } from './matrix.js';
import { copyPicture, viewPictures } from './pictures.js';
import { oneOf, positiveNumber, type Rules, readSettings, rule, type Settings } from './rules.js';
import { isPositiveCount, isRecord, mustBe, presentKeys } from './values.js';

const SIMILARITY = { similarity: oneOf('auto', 'linear', 'cosine', 'gaussian'), gamma: positiveNumber };

const imageSize = rule<[number, number]>(
  '[width, height], two positive integers',
  (value) => Array.isArray(value) && value.length === 2 && isPositiveCount(value[0]) && isPositiveCount(value[1]),
);

const SETTINGS_BY_KIND = {
  documents: { ...SIMILARITY, terms: oneOf('auto', 'words') },
  images: { ...SIMILARITY, size: imageSize },
  vectors: SIMILARITY,
  distances: { gamma: positiveNumber },
  kernel: {},
} satisfies Record<SetSnapshot['kind'], Rules>;

type Kind = keyof typeof SETTINGS_BY_KIND;

const KINDS = Object.keys(SETTINGS_BY_KIND) as Kind[];

/** The most items that a call takes, and the advice to a caller who has more. */
interface Capacity {
  items: number;
  remedy: string;
}

/** One argument of a call. */
interface Side {
  set: Record<string, unknown>;
  name: string;
  capacity: Capacity;
}

type ImageSetView = Omit<ImageSet, 'images'> & { images: Picture[] };
type MatrixSetView = Omit<MatrixSet, 'matrix'> & { matrix: MatrixView };

/** A checked set whose pixels and numbers are still in the caller's own storage. */
export type SetView = DocumentSet | ImageSetView | MatrixSetView;

export function viewSet(set: unknown, name: string, capacity: Capacity): SetView {
  if (!isRecord(set)) throw mustBe('invalid-input', name, `an object with one of the keys ${KINDS.join(', ')}`, set);
  const side = { set, name, capacity };
  const kind = readKind(side);
  if (kind === 'documents') return viewDocuments(side);
  return kind === 'images' ? viewImages(side) : viewMatrixSet(side, kind);
}

export function copySet(set: SetView): SetSnapshot {
  if (set.kind === 'documents') return set;
  if (set.kind === 'images') return { ...set, images: set.images.map(copyPicture) };
  return { ...set, matrix: copyMatrix(set.matrix) };
}

export function countItems(set: SetView | SetSnapshot): number {
  if (set.kind === 'documents') return set.texts.length;
  return set.kind === 'images' ? set.images.length : set.matrix.rows;
}

function viewDocuments(side: Side): DocumentSet {
  const path = `${side.name}.documents`;
  const settings = readKindSettings(side, 'documents');
  const texts = readItems(side, 'documents').map((text, index) => {
    if (typeof text !== 'string') throw mustBe('invalid-input', `${path}[${index}]`, 'a string', text);
    return text;
  });
  const characters = texts.reduce((sum, text) => sum + text.length, 0);
  checkLimit(path, characters, 'characters', LIMITS.characters, 'Pass only the opening of each document.');
  return { kind: 'documents', texts, plainTerms: settings.terms === 'words', ...chooseKernel(side, settings) };
}

function viewImages(side: Side): ImageSetView {
  const path = `${side.name}.images`;
  const settings = readKindSettings(side, 'images');
  const items = readItems(side, 'images');
  const [width, height] = settings.size ?? [0, 0];
  const remedy = `Choose a smaller ${side.name}.size.`;
  checkLimit(path, items.length * width * height, 'pixels once resampled', LIMITS.resampledPixels, remedy);
  return { kind: 'images', width, height, ...chooseKernel(side, settings), images: viewPictures(items, path) };
}

function viewMatrixSet(side: Side, kind: MatrixSet['kind']): MatrixSetView {
  const settings: Similarity = readKindSettings(side, kind);
  const view = viewMatrix(side.set[kind], `${side.name}.${kind}`);
  checkItemCount(side, kind, view.rows);
  if (kind === 'vectors') {
    if (view.cols === 0) throw new CksError('invalid-input', `${view.path} has empty rows. Give each item a number.`);
    return { kind, ...chooseKernel(side, settings), matrix: view };
  }
  if (view.rows !== view.cols) {
    throw new CksError(
      'invalid-input',
      `${view.path} is ${view.rows} × ${view.cols}, but it must be square: a row and a column for each item. ` +
        'Pass rows of features as { vectors }.',
    );
  }
  return { kind, similarity: 'auto', gamma: settings.gamma ?? 0, matrix: view };
}

function readKind({ set, name }: Side): Kind {
  const kinds = KINDS.filter((kind) => set[kind] !== undefined);
  if (kinds.length === 1) return kinds[0];
  const keys = presentKeys(set).join(', ');
  throw new CksError('invalid-input', `${name} is { ${keys} }. Give it exactly one of the keys ${KINDS.join(', ')}.`);
}

function readKindSettings<K extends Kind>({ set, name }: Side, kind: K): Settings<(typeof SETTINGS_BY_KIND)[K]> {
  return readSettings({ ...set, [kind]: undefined }, name, SETTINGS_BY_KIND[kind], `{ ${kind} }`);
}

function readItems(side: Side, kind: Kind): unknown[] {
  const items = side.set[kind];
  if (!Array.isArray(items)) throw mustBe('invalid-input', `${side.name}.${kind}`, 'an array', items);
  checkItemCount(side, kind, items.length);
  // Turns the holes of a sparse array, which `map` would skip, into `undefined`.
  return Array.from(items);
}

function checkItemCount({ name, capacity }: Side, kind: Kind, count: number): void {
  const path = `${name}.${kind}`;
  if (count === 0) throw new CksError('invalid-input', `${path} is empty. Give it at least one item.`);
  checkLimit(path, count, 'items', capacity.items, capacity.remedy);
}

/** Only the Gaussian kernel has a gamma, so giving one selects it. */
function chooseKernel({ name }: Side, { similarity = 'auto', gamma }: Similarity): KernelChoice {
  if (gamma === undefined) return { similarity, gamma: 0 };
  if (similarity === 'auto' || similarity === 'gaussian') return { similarity: 'gaussian', gamma };
  throw new CksError(
    'invalid-option',
    `${name}.gamma has no meaning with similarity '${similarity}'. Remove it, or use similarity 'gaussian'.`,
  );
}
