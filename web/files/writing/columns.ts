// A table to write is its rows and these columns, whether it becomes CSV or a sheet.
export type Value = string | number | boolean | null;

export interface OutputColumn<Row> {
  heading: string;
  cell(row: Row): Value;
  /** `data` comes from the user's own tables, and may be amounts. Any other string is a name, and stays text. */
  holds?: 'confidence' | 'data' | 'warning';
}

export const CONFIDENCE_DECIMALS = 4;

/** Columns that are headed as the rows' fields are named. */
export const fields = <Key extends string>(...keys: Key[]): OutputColumn<Record<Key, Value>>[] =>
  keys.map((key) => ({
    heading: key,
    cell: (row) => row[key],
    holds: key === 'confidence' ? 'confidence' : undefined,
  }));
