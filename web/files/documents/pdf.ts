import { CksError } from '../../common/error.js';
import { foldRadicals } from '../../common/look-alikes.js';
import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';
import { isBlank } from '../common/text.js';
import type * as Engine from './pdf-engine.js';
import { type Glyph, mendLigatures } from './pdf-ligatures.js';
import { hasRightToLeft, inReadingOrder, type Piece } from './pdf-lines.js';

type Pdf = Awaited<ReturnType<typeof Engine.getDocument>['promise']>;
type Page = Awaited<ReturnType<Pdf['getPage']>>;

const PACKAGE = 'convex-kernelized-sorting';
/** The shapes that Hebrew and Arabic letters take within a word. */
const PRESENTATION_FORMS = /[\ufb1d-\ufdff\ufe70-\ufefc]+/g;

export async function pdfText(bytes: Uint8Array, pace: Pace): Promise<string> {
  const engine = await library(PACKAGE, import('./pdf-engine.js'));

  // pdf.js silently leaves out the text of a font whose character map it cannot fetch, so watch for that.
  let mapFailure: unknown;
  class BinaryDataFactory {
    async fetch({ kind, filename }: { kind: string; filename: string }): Promise<Uint8Array> {
      if (kind !== 'cMapUrl') throw new Error('Only character maps are supplied.');
      return characterMap(filename).catch((error) => {
        mapFailure = error;
        throw error;
      });
    }
  }

  const options = { BinaryDataFactory, useWorkerFetch: false, disableFontFace: true, maxImageSize: 0, verbosity: 0 };
  // pdf.js takes its argument's memory for itself, and refuses a Buffer.
  const loading = engine.getDocument({ data: new Uint8Array(bytes), ...options });
  const pages: string[] = [];
  try {
    const pdf = await loading.promise.catch((error) => {
      if (error?.name !== 'PasswordException') throw error;
      throw new CksError('encrypted', 'It is protected by a password. Save a copy without one.');
    });
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(await pageText(await pdf.getPage(number), engine));
      await pace();
    }
  } finally {
    await loading.destroy();
  }

  if (mapFailure) throw mapFailure;
  if (pages.every(isBlank)) {
    throw new CksError('no-text', 'It has no text, and may be a scan. Run text recognition (OCR) on it first.');
  }
  const text = engine.normalizeUnicode(pages.join('\n\n').trim()) as string;
  return foldRadicals(text.replace(PRESENTATION_FORMS, (forms) => forms.normalize('NFKC')));
}

async function characterMap(filename: string): Promise<Uint8Array> {
  const map = (await library(PACKAGE, import('./pdf-character-maps.js'))).characterMaps.get(filename);
  if (map) return Uint8Array.from(atob(map), (byte) => byte.charCodeAt(0));
  throw new CksError('unsupported', 'Its fonts do not say which characters they draw. Save it as .txt or .docx.');
}

async function pageText(page: Page, { OPS }: typeof Engine): Promise<string> {
  // pdf.js would spell out a ligature before it reverses a line, and so swap the ligature's letters.
  const { items } = await page.getTextContent({ disableNormalization: true });
  let pieces: Piece[] = items.filter((item) => 'str' in item);
  if (pieces.some(({ str }) => hasRightToLeft(str))) {
    const { fnArray, argsArray } = await page.getOperatorList();
    const glyphs: Glyph[] = argsArray.flatMap((args, step) => (fnArray[step] === OPS.showText ? args[0] : []));
    pieces = mendLigatures(pieces, glyphs);
    page.cleanup();
  }
  const lines: Piece[][] = [[]];
  for (const piece of pieces) {
    lines[lines.length - 1].push(piece);
    if (piece.hasEOL) lines.push([]);
  }
  return [...lines.map(inReadingOrder), ...(await filledValues(page))].join('\n');
}

/** What was entered into a form, or typed over the page, is kept apart from the page's text. */
async function filledValues(page: Page): Promise<string[]> {
  return (await page.getAnnotations()).flatMap((field) => {
    if (field.subtype === 'FreeText') return field.contentsObj?.str || [];
    if (field.hidden || field.password || !['Tx', 'Ch'].includes(field.fieldType)) return [];
    const options: { exportValue: string; displayValue: string }[] = field.options ?? [];
    const shown = (value: string) => options.find(({ exportValue }) => exportValue === value)?.displayValue ?? value;
    return [field.fieldValue].flat().filter(Boolean).map(shown);
  });
}
