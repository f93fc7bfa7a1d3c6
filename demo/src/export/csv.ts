const BYTE_ORDER_MARK = '\uFEFF';

/** The rule of the package's table of pairs, which it does not export. A test holds the two together. */
const FORMULA = /^['\s]*[=+\-@\t\r\n]/;

const hasNonAscii = (text: string) => /\P{ASCII}/u.test(text);

/** Excel garbles text outside ASCII unless the file starts with a byte-order mark. All such text is among the names. */
export function csvBlob(collections: { names: string[] }[], parts: BlobPart[]): Blob {
  const needsMark = collections.some(({ names }) => names.some(hasNonAscii));
  return new Blob([needsMark ? BYTE_ORDER_MARK : '', ...parts], { type: 'text/csv' });
}

export const csvText = (text: string) => csvBlob([{ names: [text] }], [text]);

/** The apostrophe keeps a spreadsheet from running the text as a formula. */
export function textCell(text: string): string {
  return `"${FORMULA.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}
