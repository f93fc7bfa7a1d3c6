// Decodes with sharp, and with other libraries the formats that its builds leave out.
import type { Sharp } from 'sharp';
import type { Picture } from '../../common/types.js';
import { FILE_LIMITS } from '../common/limits.js';
import { library } from '../common/problems.js';
import { containerOf } from './container.js';

export async function decodeImage(bytes: Uint8Array<ArrayBuffer>, _isSvg: boolean): Promise<Picture> {
  const { default: sharp } = await library('sharp', import('sharp'));
  const container = containerOf(bytes);
  if (container === 'bmp' || container === 'heic') {
    const { width, height, data } = await (container === 'bmp' ? decodeBmp(bytes) : decodeHeic(bytes));
    return toPicture(sharp(data, { raw: { width, height, channels: 4 } }));
  }
  // Many cameras write JPEGs that draw a warning and decode well.
  const image = sharp(bytes, { autoOrient: true, failOn: 'error' });
  const { space, channels, hasProfile } = await image.metadata();
  return space === 'cmyk' && channels === 4 && !hasProfile ? fromPlainInks(image) : toPicture(image);
}

async function shrink(image: Sharp): Promise<Picture> {
  const side = FILE_LIMITS.longestSide;
  const { data, info } = await image
    .resize(side, side, { fit: 'inside', withoutEnlargement: true })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, data: new Uint8ClampedArray(data) };
}

const toPicture = (image: Sharp) => shrink(image.toColourspace('srgb').ensureAlpha());

/** As browsers convert CMYK that names no profile. sharp would assume a printing press, which shifts every colour. */
async function fromPlainInks(image: Sharp): Promise<Picture> {
  const picture = await shrink(image.pipelineColourspace('cmyk').toColourspace('cmyk'));
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    for (let ink = at; ink < at + 3; ink++) data[ink] = ((255 - data[ink]) * (255 - data[at + 3])) / 255;
    data[at + 3] = 255;
  }
  return picture;
}

async function decodeBmp(bytes: Uint8Array): Promise<Picture> {
  const { decode } = await library('bmp-ts', import('bmp-ts'));
  const { width, height, data } = decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), { toRGBA: true });
  // A bitmap without transparency comes back with an alpha of 0 throughout.
  let alpha = 3;
  while (data[alpha] === 0) alpha += 4;
  if (alpha >= data.length) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height, data };
}

async function decodeHeic(buffer: Uint8Array): Promise<Picture> {
  const { default: decode } = await library('heic-decode', import('heic-decode'));
  return decode({ buffer });
}
