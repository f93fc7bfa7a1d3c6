const BYTE_ORDER_MARK = '\uFEFF';

/** The rule of the package's table of pairs, which it does not export. A test holds the two together. */
const FORMULA = /^['\s]*[=+\-@\t\r\n]/;

/** Excel garbles names outside ASCII unless the file starts with a byte-order mark. */
export function csvBlob(collections: { names: string[] }[], parts: BlobPart[]): Blob {
  const needsMark = collections.some(({ names }) => names.some((name) => /\P{ASCII}/u.test(name)));
  return new Blob([needsMark ? BYTE_ORDER_MARK : '', ...parts], { type: 'text/csv' });
}

/** The apostrophe keeps a spreadsheet from running the text as a formula. */
export function textCell(text: string): string {
  return `"${FORMULA.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}
