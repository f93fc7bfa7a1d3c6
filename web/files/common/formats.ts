// What a file's name says about it.
import type { Skipped } from './types.js';

const EXTENSIONS = {
  text: ['', 'txt', 'text', 'md', 'markdown'],
  html: ['html', 'htm', 'xhtml'],
  pdf: ['pdf'],
  docx: ['docx'],
  json: ['json', 'jsonl', 'ndjson'],
  table: ['csv', 'tsv'],
  workbook: ['xlsx', 'xlsm'],
  gettext: ['po', 'pot'],
  npy: ['npy'],
  array: ['vec', 'mtx'],
  image: ['png', 'jpg', 'jpeg', 'jfif', 'webp', 'gif', 'svg', 'avif', 'bmp', 'tif', 'tiff', 'heic', 'heif'],
  zip: ['zip'],
};

export type Format = keyof typeof EXTENSIONS;

const CONVERSIONS = {
  'Save it as .docx, .pdf or .txt.': ['doc', 'odt', 'rtf', 'pages', 'epub', 'ppt', 'pptx'],
  'Save each array with numpy.save.': ['npz'],
  'Save it as .xlsx or CSV UTF-8.': ['xls', 'xlsb', 'ods', 'numbers'],
  'Save it as JPEG or PNG.': ['psd', 'jxl', 'jp2', 'ico', 'dng', 'cr2', 'nef', 'arw'],
  'Unpack it first.': ['gz', 'tgz', 'tar', 'rar', '7z'],
};

/** What operating systems and office programs leave beside people's files. */
const LITTER = /(^|\/)(__MACOSX(\/|$)|(\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*|~\$[^/]*|\.~lock\.[^/]*)$)/i;

export const isLitter = (path: string): boolean => LITTER.test(path);

export const hidden = (name: string): Skipped => ({
  name,
  code: 'hidden',
  message: 'It is hidden. To use it, remove the dot from the start of its name.',
});

export const extensionOf = (path: string): string => /\.([a-z\d]+)$/i.exec(path)?.[1].toLowerCase() ?? '';

function lookUp<Key extends string>(table: Record<Key, string[]>, path: string): Key | undefined {
  const extension = extensionOf(path);
  return (Object.keys(table) as Key[]).find((key) => table[key].includes(extension));
}

export const formatOf = (path: string): Format | undefined => lookUp(EXTENSIONS, path);

/** What to do with a file of a well-known format that no reader takes. */
export const conversionFor = (path: string): string | undefined => lookUp(CONVERSIONS, path);
