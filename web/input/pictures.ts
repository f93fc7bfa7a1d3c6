import { CksError } from '../error.js';
import type { ImageSet } from '../protocol.js';
import type { Picture } from '../types.js';
import { allocate } from './allocate.js';
import { checkLimit, LIMITS } from './limits.js';
import { isPositiveCount, isRecord, mustBe, typeName } from './values.js';

const BYTES_PER_PIXEL = 4;

export function viewPictures(items: unknown[], path: string): Picture[] {
  const pictures = items.map((item, index) => viewPicture(item, `${path}[${index}]`));
  const pixels = pictures.reduce((sum, { width, height }) => sum + width * height, 0);
  checkLimit(path, pixels, 'pixels', LIMITS.pixels, 'Shrink the images first: thumbnails match as well.');
  return pictures;
}

export function copyPicture({ width, height, data }: Picture): ImageSet['images'][number] {
  const copy = allocate<Uint8Array<ArrayBuffer>>(Uint8Array, data.length);
  copy.set(data);
  return { width, height, data: copy };
}

function viewPicture(item: unknown, path: string): Picture {
  if (!isRecord(item)) throw mustBe('invalid-input', path, 'an ImageData or { width, height, data }', item);
  const { width, height, data } = item;
  if (!isPositiveCount(width)) throw mustBe('invalid-input', `${path}.width`, 'a positive integer', width);
  if (!isPositiveCount(height)) throw mustBe('invalid-input', `${path}.height`, 'a positive integer', height);
  if (!isBytes(data)) throw mustBe('invalid-input', `${path}.data`, 'a Uint8Array or Uint8ClampedArray', data);
  const expected = width * height * BYTES_PER_PIXEL;
  if (data.length !== expected) {
    throw new CksError(
      'invalid-input',
      `${path}.data has ${data.length} bytes, but ${width} × ${height} pixels need ${expected}. ` +
        'Pass decoded RGBA pixels, four bytes each.',
    );
  }
  return { width, height, data };
}

function isBytes(value: unknown): value is Picture['data'] {
  return ['Uint8Array', 'Uint8ClampedArray'].includes(typeName(value));
}
