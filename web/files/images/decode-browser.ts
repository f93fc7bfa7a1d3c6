// Decodes with the browser, and makes up for where it differs from Node.
import { CksError } from '../../common/error.js';
import type { Picture } from '../../common/types.js';
import { FILE_LIMITS } from '../common/limits.js';
import { containerOf, takeOrientation, withoutColourHints } from './container.js';
import { orient } from './orient.js';
import { decodeTiff } from './tiff.js';

export async function decodeImage(bytes: Uint8Array<ArrayBuffer>, isSvg: boolean): Promise<Picture> {
  if (isSvg) return decodeSvg(new Blob([bytes], { type: 'image/svg+xml' }));
  const container = containerOf(bytes);
  if (container === 'tiff') {
    const { image, orientation } = await decodeTiff(bytes);
    return orient(await shrink(image), orientation);
  }
  if (container === 'webp') {
    const { upright, orientation } = takeOrientation(bytes);
    return orient(await shrink(new Blob([upright])), orientation);
  }
  return shrink(new Blob(container === 'png' ? withoutColourHints(bytes) : [bytes])).catch((cause) => {
    if (container !== 'heic') throw cause;
    const remedy = 'Save it as JPEG or PNG, or read it with the command or in Node.';
    throw new CksError('unsupported', `This browser cannot decode HEIC. ${remedy}`, { cause });
  });
}

async function shrink(image: Blob | ImageData): Promise<Picture> {
  const full = await createImageBitmap(image);
  const { width, height } = fit(full);
  const small = await createImageBitmap(full, {
    resizeWidth: width,
    resizeHeight: height,
    resizeQuality: 'high',
  }).finally(() => full.close());
  const picture = draw(small, width, height);
  small.close();
  return picture;
}

/** Only an image element decodes SVG. It runs no scripts and fetches nothing. */
async function decodeSvg(svg: Blob): Promise<Picture> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const side = FILE_LIMITS.longestSide;
    const { width, height } = fit({ width: image.width || side, height: image.height || side });
    return draw(image, width, height);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function fit({ width, height }: { width: number; height: number }) {
  const scale = Math.min(1, FILE_LIMITS.longestSide / Math.max(width, height));
  return { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
}

function draw(image: CanvasImageSource, width: number, height: number): Picture {
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new CksError('out-of-memory', 'The browser gave no canvas to draw it on. Close other tabs.');
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
