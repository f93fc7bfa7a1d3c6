// What the writer and the reader of a table of pairs agree on. The format is stored, so none of it may change.
export const SIDES = ['a', 'b'] as const;

export const JSON_FORMAT = { format: 'cks-pairs', version: 1 };

/** `original` has the pairs as they were written, which shows what a person has changed in `pairs`. */
export const SHEETS = { pairs: 'pairs', decisions: 'decisions', about: 'about', original: 'original' };

export const DECISION = 'decision';

/** The words for a decision, on a workbook's own sheet and in a column beside the pairs. */
export const KNOWN = { sheet: 'known', column: 'confirmed' };
export const FORBIDDEN = { sheet: 'forbidden', column: 'rejected' };

/** The columns `rejected`, `rejected 2` and so on name the partners forbidden to a row's `a`. */
export const REJECTED = 'rejected';
