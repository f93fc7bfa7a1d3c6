// Sends one file to its reader.
import { decodeImage } from '#file-platform';
import { CksError } from '../common/error.js';
import { checkLimit } from '../common/limits.js';
import type { Picture } from '../common/types.js';
import { backWhiteShapes } from '../sets/backdrop.js';
import { conversionFor, extensionOf, type Format, formatOf } from './common/formats.js';
import { FILE_LIMITS } from './common/limits.js';
import { type Contents, isMatrix, type Reading, type Source } from './common/source.js';
import { decodeHtml, decodeText } from './common/text.js';
import { docxToHtml } from './documents/docx.js';
import { visibleText } from './documents/html.js';
import { pdfText } from './documents/pdf.js';
import { splitText } from './documents/split.js';
import { withStatedSize } from './images/svg.js';
import { findList } from './tables/jsonl.js';
import {
  isTableFormat,
  readTableFile,
  readTextAsTable,
  TABLE_FORMATS,
  type TableFile,
} from './tables/read-table-file.js';

export type FileContents = TableFile | ({ kind: 'images' } & Contents<Picture>);

export type NamedContents = FileContents & { name: string; bytes: number };

export type Kind = FileContents['kind'];

/** Among documents, such an image is likelier a page than a stray picture. */
const SCANS = ['tif', 'tiff'];

const kindOf = (as: NonNullable<Reading['as']>): Kind => (as === 'vectors' || isMatrix(as) ? 'numbers' : as);

export function otherKind(kind: Kind): CksError {
  const whole = kind === 'graph' ? 'a graph' : `a set of ${kind}`;
  return new CksError('other-kind', `It does not belong in ${whole}. Read it as a set of its own.`);
}

export async function readFile(source: Source, reading: Reading): Promise<FileContents> {
  const format = chooseFormat(source.name, reading);
  const limit = format === 'npy' ? FILE_LIMITS.arrayBytes : FILE_LIMITS.bytes;
  checkLimit('It', source.size, 'bytes', limit, 'Make it smaller, or split it.');
  if (source.size === 0) throw new CksError('empty', 'It is empty.');
  const bytes = await source.bytes();
  if (format === 'image') {
    const isSvg = extensionOf(source.name) === 'svg';
    const value = await decodeImage(isSvg ? await withStatedSize(bytes) : bytes, isSvg);
    backWhiteShapes(value);
    return { kind: 'images', items: [{ value }], skipped: [] };
  }

  const kind = reading.as && kindOf(reading.as);
  // Among documents, a .json file that lists no rows is a text like any other.
  if (kind === 'documents' && extensionOf(source.name) === 'json' && !reading.column) {
    const text = await decodeText(bytes, reading.encoding);
    if (!reading.isAlone || !findList(text)) return { kind, ...splitText(text, reading.split) };
  }
  if (isTableFormat(format) && kind !== 'images') return readTableFile(bytes, format, kind, reading);
  const text = await extractText(bytes, format, reading);
  const table = format === 'text' && (await readTextAsTable(text, reading));
  return table || { kind: 'documents', ...splitText(text, reading.split) };
}

function chooseFormat(name: string, { as }: Reading): Format {
  const format = formatOf(name);
  if (format === 'zip') throw new CksError('unsupported', 'It is an archive within an archive. Unpack it first.');
  const conversion = conversionFor(name);
  if (conversion || (!format && !as)) {
    const remedy = conversion ?? 'If it is plain text, rename it to .txt, or say that the set holds documents.';
    throw new CksError('unsupported', `Files of type .${extensionOf(name)} are not read. ${remedy}`);
  }

  if (!as) return format ?? 'text';
  const kind = kindOf(as);
  if (kind === 'images' && format === 'image') return 'image';
  if (format && isTableFormat(format)) {
    if (TABLE_FORMATS[format].includes(kind)) return format;
    throw otherKind(kind);
  }
  if (kind === 'documents' && SCANS.includes(extensionOf(name))) {
    throw new CksError('unsupported', 'It is an image, and may be a scan. Run text recognition (OCR) on it first.');
  }
  if (kind === 'documents' && format !== 'image') return format ?? 'text';
  if (kind !== 'images' && (format === 'text' || !format)) return 'table';
  throw otherKind(kind);
}

async function extractText(
  bytes: Uint8Array<ArrayBuffer>,
  format: Format,
  { encoding, pace }: Reading,
): Promise<string> {
  if (format === 'pdf') return pdfText(bytes, pace);
  if (format === 'docx') return visibleText(await docxToHtml(bytes), pace);
  return format === 'html' ? visibleText(await decodeHtml(bytes, encoding), pace) : decodeText(bytes, encoding);
}
