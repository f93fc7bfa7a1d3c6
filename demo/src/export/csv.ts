import type { Problem } from '../problem.ts';

const BYTE_ORDER_MARK = '\uFEFF';

/** Excel garbles names outside ASCII unless the file starts with a byte-order mark. */
export function csvBlob({ a, b }: Problem, parts: BlobPart[]): Blob {
  const needsMark = [...a.names, ...b.names].some((name) => /\P{ASCII}/u.test(name));
  return new Blob([needsMark ? BYTE_ORDER_MARK : '', ...parts], { type: 'text/csv' });
}

/** The apostrophe keeps a spreadsheet from running the text as a formula. */
export function textCell(text: string): string {
  return `"${/^['\s]*[=+\-@\t\r]/.test(text) ? "'" : ''}${text.replaceAll('"', '""')}"`;
}
