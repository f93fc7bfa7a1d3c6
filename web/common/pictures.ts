// Checks and copies a caller's pictures.
import { allocate } from './allocate.js';
import { checkLimit } from './limits.js';
import { refusal } from './mention.js';
import type { Picture } from './types.js';
import { isPositiveCount, isRecord, mustBe, typeName } from './values.js';

export type OwnPicture = Picture & { data: Uint8Array<ArrayBuffer> };

const BYTES_PER_PIXEL = 4;
/** Over all the images of one set, as given: 10,000 of the 160 × 160 that `readSet` makes. */
const MOST_PIXELS = 256_000_000;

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
