// What the writer and the reader of a table of pairs agree on. The format is stored, so none of it may change.
export const SIDES = ['a', 'b'] as const;

export const HEADER = ['a', 'b', 'confidence'];

export const JSON_FORMAT = { format: 'cks-pairs', version: 1 };

/** Leading apostrophes count too, so that no name can be taken for the escaped form of another. */
const FORMULA = /^['\s]*[=+\-@\t\r\n]/;

export const escapeName = (name: string): string => (FORMULA.test(name) ? `'${name}` : name);

export const unescapeName = (cell: string): string =>
  cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
