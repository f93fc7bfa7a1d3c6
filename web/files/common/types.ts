import type { MatchOptions, ObjectSet, Progress } from '../../common/types.js';

export interface ReadOptions {
  /** What the files hold. Default: whichever of documents, images, vectors, records and a graph most of them hold. */
  as?: 'documents' | 'images' | 'vectors' | 'kernel' | 'distances' | 'records' | 'graph';
  /** Makes a document of each line, or of each paragraph, of a file. Default: a file is one document. */
  split?: 'line' | 'paragraph';
  /** The column of a table, or the field of a JSON file, that holds the text. Default: the one that plainly does. */
  column?: string;
  /**
   * The columns to match on, named as in `tables`. For a graph: the source, the target and any weight.
   * Default: all, except a column headed "id" and row numbers.
   */
  columns?: string[];
  /** The column that names the rows, or `false` for none. Default: the one that plainly does. */
  idColumn?: string | false;
  /** The sheet of a workbook, by its name. Default: the first that holds a table. */
  sheet?: string;
  /** Of text with no byte-order mark, such as 'windows-1252'. Default: the one that a file declares, or 'utf-8'. */
  encoding?: string;
  /** One file's own `encoding` and `sheet`, in place of the set's. Its path is as given, and leads through any archive. */
  forFile?: (path: string) => Pick<ReadOptions, 'encoding' | 'sheet'> | undefined;
  /** Of the names in a .zip that are not UTF-8, such as 'shift_jis'. Default: an East Asian `encoding`, or else Western. */
  nameEncoding?: string;
  /** Whether a graph's edges have a direction. Default: only if the list gives many of them, but not all, both ways. */
  directed?: boolean;
  /** Whether a row that holds nothing to match on is an item. Default: false, and it is skipped. */
  keepEmpty?: boolean;
  /** An abort rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** If this throws, the call stops and rejects with what was thrown. */
  onProgress?: (progress: Progress) => void;
}

/** A file, or a row of one, that is not in the set. */
export interface Skipped {
  name: string;
  code: string;
  /** Why, and what to do about it. It does not repeat the name. */
  message: string;
}

export interface ReadResult {
  /** Ready for `match`. Images fit in 160 × 160 pixels, and matrices are `{ rows, cols, data }`. */
  set: ObjectSet;
  /** One for each item of the set, in its order. No two are equal. */
  names: string[];
  skipped: Skipped[];
  /** Only if tables read as documents or vectors have further columns, which `as: 'records'` would use. */
  unusedColumns?: string[];
  /** Only if something was read that may be wrong. Each message starts with a file that it concerns. */
  warnings?: { code: string; message: string }[];
  /** Only if the set comes from tables: how each was read, and what else could be chosen. */
  tables?: TableSummary[];
  /** Only if every item is a table's row: the columns as written, matched on or not, except the axes of long vectors. */
  columns?: TableColumn[];
  /** Only if the set comes from several files: each in the set's order, with its size and its number of items. */
  files?: { name: string; bytes: number; items: number }[];
}

export interface TableColumn {
  heading: string;
  /** One for each item of the set. */
  cells: string[];
}

export interface TableSummary {
  /** The file's name. */
  name: string;
  /** Every column's heading, or 'column 3' where it has none. No two are equal, and the options take these names. */
  headings: string[];
  /** The column that gave the names, or null if the rows are numbered. */
  idColumn: string | null;
  /** The columns that are in the set. */
  columns: string[];
  /** The first five rows, with a cell for each heading. Cells are cut to 200 characters. */
  preview: string[][];
  /** Of a workbook: the sheet that was read, and all of its sheets. */
  sheet?: string;
  sheets?: string[];
}

/** The names of the items of both sets, as `readSet` gives them. */
export interface PairNames {
  a: string[];
  b: string[];
}

export interface ParseOptions {
  /** As for `match`: it says which side's items may be in several rows. Default: 'one-to-one'. */
  pairing?: MatchOptions['pairing'];
  /** Whether a table that records no decisions gives nothing. Default: false, and its rows are all known. */
  decisionsOnly?: boolean;
  /** Each side's `columns` from `readSet`. They place rows that were saved when another column gave the names. */
  columns?: { a?: TableColumn[]; b?: TableColumn[] };
}

export interface ParsedPairs {
  /** Ready for the `known` option of `match`. */
  known: [a: number | null, b: number | null][];
  /** Ready for the `forbidden` option of `match`. */
  forbidden: [a: number, b: number][];
  /** The rows left out of both. `row` counts from 1, and the message does not repeat it. */
  unplaced: { row: number; message: string }[];
}
