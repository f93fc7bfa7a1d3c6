// A whole vector in one cell, as JSON, Python, NumPy, PyTorch, R and PostgreSQL print it.
const NUMBER = /^([+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|[+-]?(nan|inf|infinity)|null|none|na|\.\.\.)$/i;
const BRACKETED = /^(?:c|(?:np\.)?array|tensor)?[[({]+([^[\]{}()]*)[\])}]+(?:,\s*\w+=.*\))?$/s;
/** NumPy 2 prints each number of a list with its type. */
const TYPED_NUMBER = /np\.\w+\(([^()]*)\)/g;
/** With no brackets, fewer numbers could be a date, a telephone number or one number in groups. */
const LEAST_BARE_FRACTIONS = 3;

/** Empty if the cell holds no list, and with NaN for each missing number. */
export function parseList(cell: string): number[] {
  if (!/^\s*([[({\d.+-]|c\(|(np\.)?array|tensor)/.test(cell)) return [];
  const text = cell.trim().replace(TYPED_NUMBER, '$1');
  const inner = BRACKETED.exec(text)?.[1];
  const parts = (inner ?? text).split(/[\s,;|]+/).filter(Boolean);
  if (parts.length < 2 || !parts.every((part) => NUMBER.test(part))) return [];
  const isPlain = inner !== undefined || parts.filter((part) => part.includes('.')).length >= LEAST_BARE_FRACTIONS;
  return isPlain ? parts.map(Number) : [];
}
