// What the writer and the reader of a workbook of pairs agree on. The format is stored, so none of it may change.
/** `original` has the pairs as they were written, which shows what a person has changed in `pairs`. */
export const SHEETS = { pairs: 'pairs', decisions: 'decisions', about: 'about', original: 'original' };

export const DECISION = { heading: 'decision', known: 'known', forbidden: 'forbidden' };

/** What XML cannot hold, or would change, and an underscore that would be taken for the start of an escape. */
const UNSAFE = /[^\t\n\x20-\x7e\xa0-\ud7ff\ue000-\ufdcf\ufdf0-\ufffc\u{10000}-\u{10ffff}]|_(?=x[\dA-Fa-f]{4})/gu;

/** The format's own escape (ST_Xstring in ECMA-376), which spreadsheets undo. */
export const escapeCell = (text: string): string =>
  text.replace(UNSAFE, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`);
