import { allocate } from '../common/allocate.js';
import { checkLimit, LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { rule } from '../common/rules.js';
import type { Picture } from '../common/types.js';
import { isPositiveCount, isRecord, mustBe, typeName } from '../common/values.js';
import { backWhiteShapes } from './backdrop.js';
import { chooseKernel, type Kind, readItems, readKindSettings, type SetHeader, SIMILARITY } from './kind.js';

export type OwnPicture = Picture & { data: Uint8Array<ArrayBuffer> };

/** With `width` and `height` both 0 the core chooses. */
type ImageSet = SetHeader<'images'> & { images: OwnPicture[]; width: number; height: number };

const BYTES_PER_PIXEL = 4;
/** Over all the images of one set, as given: 10,000 of the 160 × 160 that `readSet` makes. */
const MOST_PIXELS = 256_000_000;
/** Over all the images of one set, at the `size` asked for. */
const MOST_RESAMPLED_PIXELS = 30_000_000;

const size = rule<[number, number]>(
  '[width, height], two positive integers',
  (value) => Array.isArray(value) && value.length === 2 && isPositiveCount(value[0]) && isPositiveCount(value[1]),
);

export const images: Kind<ImageSet> = {
  mostItems: LIMITS.denseItems,

  view(side) {
    const settings = readKindSettings(side, { ...SIMILARITY, size });
    const items = readItems(side);
    const [width, height] = settings.size ?? [0, 0];
    const remedy = `Choose a smaller ${side.name}.size.`;
    checkLimit(side.path, items.length * width * height, 'pixels once resampled', MOST_RESAMPLED_PIXELS, remedy);
    const header: SetHeader<'images'> = { kind: 'images', count: items.length, ...chooseKernel(side, settings) };
    const pictures = items.map((item, index) => viewPicture(item, `${side.path}[${index}]`));
    checkPixels(pictures, side.path);
    return { header, copy: () => ({ ...header, width, height, images: pictures.map(copyPicture) }) };
  },

  buffers: (set) => set.images.map((image) => image.data.buffer),

  pack(set) {
    for (const image of set.images) backWhiteShapes(image);
    return set;
  },
};

export function checkPixels(pictures: Picture[], path: string): void {
  const pixels = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  checkLimit(path, pixels, 'pixels', MOST_PIXELS, 'Shrink the images first: thumbnails match as well.');
}

export function copyPicture({ width, height, data }: Picture): OwnPicture {
  const copy = allocate<Uint8Array<ArrayBuffer>>(Uint8Array, data.length);
  copy.set(data);
  return { width, height, data: copy };
}

export function viewPicture(item: unknown, path: string): Picture {
  if (!isRecord(item)) throw mustBe('invalid-input', path, 'an ImageData or { width, height, data }', item);
  const { width, height, data } = item;
  if (!isPositiveCount(width)) throw mustBe('invalid-input', `${path}.width`, 'a positive integer', width);
  if (!isPositiveCount(height)) throw mustBe('invalid-input', `${path}.height`, 'a positive integer', height);
  if (!isBytes(data)) throw mustBe('invalid-input', `${path}.data`, 'a Uint8Array or Uint8ClampedArray', data);
  const expected = width * height * BYTES_PER_PIXEL;
  if (data.length !== expected) {
    throw refusal(
      'invalid-input',
      `${path}.data`,
      `has ${data.length} bytes, but ${width} × ${height} pixels need ${expected}. ` +
        'Pass decoded RGBA pixels, four bytes each.',
    );
  }
  return { width, height, data };
}

function isBytes(value: unknown): value is Picture['data'] {
  return ['Uint8Array', 'Uint8ClampedArray'].includes(typeName(value));
}
