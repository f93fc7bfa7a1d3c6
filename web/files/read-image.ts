import { decodeImage } from '#file-platform';
import type { Picture } from '../common/types.js';
import { backWhiteShapes } from '../sets/backdrop.js';
import { extensionOf } from './common/formats.js';
import type { Source } from './common/source.js';
import { withStatedSize } from './images/svg.js';

export async function readImage(source: Source): Promise<Picture> {
  const bytes = await source.bytes();
  const isSvg = extensionOf(source.name) === 'svg';
  const picture = await decodeImage(isSvg ? await withStatedSize(bytes) : bytes, isSvg);
  backWhiteShapes(picture);
  return picture;
}
