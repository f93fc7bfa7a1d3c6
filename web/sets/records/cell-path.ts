// How messages name a cell.

export const keyPath = (path: string, key: string): string =>
  /^[\p{L}_][\p{L}\d_]*$/u.test(key) ? `${path}.${key}` : `${path}[${JSON.stringify(key)}]`;

export const cellPath = (path: string, row: number, column: string): string => keyPath(`${path}[${row}]`, column);
