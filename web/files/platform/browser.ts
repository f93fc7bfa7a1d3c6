// What the readers need of a browser. node.ts exports the same names.
import { CksError } from '../../common/error.js';
import type { Picture } from '../../common/types.js';
import { extensionOf } from '../common/formats.js';
import { FILE_LIMITS } from '../common/limits.js';
import type { Source } from '../common/source.js';

/** Not a timer, because a tab in the background gets only one of those a second. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

export function listPath(path: string): never {
  throw new CksError('invalid-input', `'${path}' is a path, which only Node can read. Pass a list of Files.`);
}

export async function decodeImage(source: Source): Promise<Picture> {
  const bytes = await source.bytes();
  if (extensionOf(source.name) === 'svg') return decodeSvg(new Blob([bytes], { type: 'image/svg+xml' }));
  const full = await createImageBitmap(new Blob([bytes]));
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
