// Sends one file to its reader.
import { decodeImage } from '#file-platform';
import { CksError } from '../common/error.js';
import { checkLimit } from '../common/limits.js';
import type { Picture } from '../common/types.js';
import { conversionFor, extensionOf, type Format, formatOf } from './common/formats.js';
import { FILE_LIMITS } from './common/limits.js';
import type { Contents, Reading, Source } from './common/source.js';
import { decodeText } from './common/text.js';
import { docxToHtml } from './documents/docx.js';
import { visibleText } from './documents/html.js';
import { readJsonLines } from './documents/jsonl.js';
import { pdfText } from './documents/pdf.js';
import { splitText } from './documents/split.js';
import { findNameColumn, isTextHeading } from './tables/columns.js';
import { readNumberRows } from './tables/number-rows.js';
import { parseTable, type Table } from './tables/table.js';
import { readTextColumn } from './tables/text-column.js';

interface Values {
  documents: string;
  images: Picture;
  numbers: Float64Array;
}

export type Kind = keyof Values;

export type FileContents = { [K in Kind]: { kind: K } & Contents<Values[K]> }[Kind];

const kindOf = (as: NonNullable<Reading['as']>): Kind => (as === 'documents' || as === 'images' ? as : 'numbers');

export function otherKind(kind: Kind): CksError {
  return new CksError('other-kind', `It does not belong in a set of ${kind}. Read it as a set of its own.`);
}

export async function readFile(source: Source, reading: Reading): Promise<FileContents> {
  const format = chooseFormat(source.name, reading);
  checkLimit('It', source.size, 'bytes', FILE_LIMITS.bytes, 'Make it smaller, or split it.');
  if (source.size === 0) throw new CksError('empty', 'It is empty.');
  if (format === 'image') return { kind: 'images', items: [{ value: await decodeImage(source) }], skipped: [] };

  const bytes = await source.bytes();
  if (format === 'table') return readTable(await parseTable(decodeText(bytes), reading), reading);
  if (format === 'jsonl') return { kind: 'documents', ...(await readJsonLines(decodeText(bytes), reading)) };
  return { kind: 'documents', ...splitText(await extractText(bytes, format, reading), reading.split) };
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
  if (kind === 'documents' && format !== 'image') return format ?? 'text';
  if (kind === 'numbers' && (format === 'table' || format === 'text' || !format)) return 'table';
  throw otherKind(kind);
}

async function extractText(bytes: Uint8Array<ArrayBuffer>, format: Format, { pace }: Reading): Promise<string> {
  if (format === 'pdf') return pdfText(bytes, pace);
  if (format === 'docx') return visibleText(await docxToHtml(bytes), pace);
  return format === 'html' ? visibleText(decodeText(bytes), pace) : decodeText(bytes);
}

async function readTable(table: Table, reading: Reading): Promise<FileContents> {
  const contents: FileContents = holdsDocuments(table, reading)
    ? { kind: 'documents', ...readTextColumn(table.header, table.rows, reading.column) }
    : { kind: 'numbers', ...(await readNumberRows(table, reading)) };
  return { ...contents, skipped: [...table.skipped, ...contents.skipped] };
}

function holdsDocuments({ header, columns }: Table, { as, column }: Reading): boolean {
  if (as) return as === 'documents';
  if (column !== undefined) return true;
  if (columns.some(({ index, holds }) => holds !== 'numbers' && isTextHeading(header?.[index] ?? ''))) return true;
  const names = findNameColumn(header, columns);
  const count = (holds: string) => columns.filter((each) => each !== names && each.holds === holds).length;
  return count('numbers') <= count('prose');
}
