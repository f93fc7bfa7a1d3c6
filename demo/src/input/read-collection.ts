import type { ObjectSet, Picture } from 'convex-kernelized-sorting';
import { scratchContext } from '../canvas-context.ts';
import { errorMessage } from '../format.ts';

export interface Collection {
  set: ObjectSet;
  names: string[];
  skipped: { name: string; message: string }[];
}

/** Enough for a sharp thumbnail and more than the image kernel uses; thousands of photos still fit in memory. */
const LONGEST_SIDE = 128;

/** Reads the files as images or as documents, whichever most of them are, and reports the rest as skipped. */
export async function readCollection(files: File[], { signal }: { signal: AbortSignal }): Promise<Collection> {
  const images: { name: string; value: Picture }[] = [];
  const documents: { name: string; value: string }[] = [];
  const skipped: Collection['skipped'] = [];
  for (const file of files) {
    const { name } = file;
    try {
      if (name.startsWith('.')) skipped.push({ name, message: 'It is a hidden file.' });
      else if (file.type.startsWith('image/')) images.push({ name, value: await readPicture(file) });
      else documents.push({ name, value: await readText(file) });
    } catch (error) {
      skipped.push({ name, message: errorMessage(error) });
    }
    signal.throwIfAborted();
  }

  const asImages = images.length > documents.length;
  const [kept, others] = asImages ? [images, documents] : [documents, images];
  if (kept.length === 0) {
    const reason = skipped[0] ? `${skipped[0].name}: ${skipped[0].message}` : 'There were no files.';
    throw new Error(`Nothing could be read. ${reason}`);
  }
  const message = asImages ? 'It is text, in a set of images.' : 'It is an image, in a set of documents.';
  return {
    set: asImages ? { images: images.map(({ value }) => value) } : { documents: documents.map(({ value }) => value) },
    names: kept.map(({ name }) => name),
    skipped: [...skipped, ...others.map(({ name }) => ({ name, message }))],
  };
}

async function readText(file: File): Promise<string> {
  const bytes = await file.arrayBuffer();
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    // Some binary formats, and UTF-16, happen to be valid UTF-8.
    if (!text.includes('\0') && !text.startsWith('%PDF-')) return text;
  } catch {
    // Refused below, with the remedy.
  }
  throw new Error('It is not plain text. Save it as UTF-8 text.');
}

async function readPicture(file: File): Promise<Picture> {
  // Unlike createImageBitmap, an image element decodes SVG too.
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
  } catch {
    throw new Error('The image is damaged, or in a format that this browser cannot read.');
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const width = Math.max(1, Math.round(image.width * scale));
  const height = Math.max(1, Math.round(image.height * scale));
  const context = scratchContext(width, height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return { width, height, data: context.getImageData(0, 0, width, height).data };
}
