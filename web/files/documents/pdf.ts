import { CksError } from '../../common/error.js';
import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';

/** A font draws 日 and its look-alike radical with one glyph, and many PDFs map that glyph to the radical. */
const RADICALS = /[\u2f00-\u2fd5]/g;

/** unpdf is pdf.js with its worker built in, so a bundler has no second file to find. */
export async function pdfText(bytes: Uint8Array, pace: Pace): Promise<string> {
  // Its main entry mentions pdfjs-dist, which fails a webpack build.
  const { getDocument } = await library('unpdf', import('unpdf/pdfjs'));

  // pdf.js silently leaves out the text of a font whose character map it cannot fetch, so watch for the request.
  let lacksCharacterMap = false;
  class BinaryDataFactory {
    async fetch({ kind }: { kind: string }): Promise<never> {
      lacksCharacterMap ||= kind === 'cMapUrl';
      throw new Error('Nothing is fetched.');
    }
  }

  const options = { BinaryDataFactory, useWorkerFetch: false, disableFontFace: true, verbosity: 0 };
  // pdf.js takes its argument's memory for itself, and refuses a Buffer.
  const pdf = await getDocument({ data: new Uint8Array(bytes), ...options }).promise.catch((error) => {
    if (error?.name !== 'PasswordException') throw error;
    throw new CksError('encrypted', 'It is protected by a password. Save a copy without one.');
  });
  const pages: string[] = [];
  try {
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(items.map((item) => ('str' in item ? item.str + (item.hasEOL ? '\n' : '') : '')).join(''));
      await pace();
    }
  } finally {
    await pdf.destroy();
  }

  if (lacksCharacterMap) {
    throw new CksError('unsupported', 'Its fonts do not say which characters they draw. Save it as .txt or .docx.');
  }
  if (pages.every(isBlank)) {
    throw new CksError('no-text', 'It has no text, and may be a scan. Run text recognition (OCR) on it first.');
  }
  return pages
    .join('\n\n')
    .trim()
    .replace(RADICALS, (radical) => radical.normalize('NFKC'));
}
