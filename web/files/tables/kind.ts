// What a table holds, when the caller has not said.
import { besideChosenId, namesAmong } from './choices.js';
import {
  type Column,
  type Columns,
  findEdgeColumns,
  isDescriptionHeading,
  isIdHeading,
  isQualifiedIdHeading,
  isTextHeading,
  isWordy,
  SAMPLE_ROWS,
  sameHeading,
} from './columns.js';
import { findEmbedding } from './embedding-column.js';
import { findIdColumns } from './ids.js';
import type { Row } from './row.js';
import { textCandidates } from './text-column.js';

export type TableKind = 'documents' | 'numbers' | 'records' | 'graph';

/** Beside its ends, an edge may have a weight, a time and the like. More numbers than this are features. */
const MOST_EDGE_NUMBERS = 3;
/** Beside more numbers than this, a description is only a caption. */
const MOST_ATTRIBUTES = 12;
const PRICE_HEADING = /\b(price|cost)/i;
/** Such as "x", "e0", "PC2" and "dim_7". */
const COORDINATE_HEADING = /^(\p{L}?|.*\d)$/u;

/** Programs rely on a table being documents or vectors, so the other kinds take only what those two cannot read. */
export function kindOfTable(table: Columns): TableKind {
  if (table.chosen?.used) return kindOfChosen(table, table.chosen.used);
  if (holdsEmbeddings(table)) return 'numbers';
  if (!isNumeric(table)) return kindOfTexts(table);
  if (listsEdges(table) && !hasEndsAsFeatures(table)) return 'graph';
  return isCatalogue(table) ? 'records' : 'numbers';
}

/** A field of text with others beside it is the usual form of a corpus, so in JSON lines that stays documents. */
export function kindOfLines(table: Columns): TableKind {
  const { header = [], chosen } = table;
  const isId = ({ index }: Column) => isIdHeading(header[index]) || isQualifiedIdHeading(header[index]);
  const others = besideChosenId(table).filter((column) => !isId(column));
  const numbers = others.filter(({ holds }) => holds === 'numbers');
  // Beside coordinates, short words are names and classes.
  const arePoints = numbers.length > 1 && numbers.every(({ index }) => COORDINATE_HEADING.test(header[index]));
  const hasWords = others.some(({ holds }) => holds === 'prose' || (holds === 'labels' && !arePoints));
  if (chosen?.used || holdsEmbeddings(table)) return kindOfTable(table);
  if (hasWords || header.some(isTextHeading)) return kindOfTexts(table);
  return listsEdges(table) ? 'graph' : kindOfTable(table);
}

function kindOfChosen({ header, rows, columns }: Columns, used: Column[]): TableKind {
  const edges = findEdgeColumns(used.map(({ index }) => header?.[index] ?? ''));
  if (edges && used.length === (edges.weight === undefined ? 2 : 3) && listsEdges({ header, rows, columns }))
    return 'graph';
  if (used.every(({ holds }) => holds === 'numbers' || holds === 'lists')) return 'numbers';
  return used.length === 1 ? 'documents' : 'records';
}

/** Text that is stored beside its embedding is still the document. */
function holdsEmbeddings(table: Columns): boolean {
  const isText = ({ index, holds }: Column) => holds === 'prose' || isTextHeading(table.header?.[index] ?? '');
  return findEmbedding(table) !== undefined && besideNames(table).filter(isText).length !== 1;
}

export function isNumeric(table: Columns): boolean {
  const { header } = table;
  const isText = ({ index, holds }: Column) => holds !== 'numbers' && isTextHeading(header?.[index] ?? '');
  if (besideChosenId(table).some(isText)) return false;
  const others = besideNames(table);
  const count = (holds: Column['holds']) => others.filter((each) => each.holds === holds).length;
  // Wherever an id stands, it does not outvote the text.
  const ids =
    count('prose') > 0 ? findIdColumns(table).filter((id) => id.holds === 'numbers' && others.includes(id)) : [];
  return count('numbers') - ids.length > count('prose');
}

function kindOfTexts(table: Columns): TableKind {
  if (textCandidates(table).length === 1) return 'documents';
  if (listsEdges(table)) return 'graph';
  return besideChosenId(table).filter(isWordy).length > 1 ? 'records' : 'documents';
}

/** Mail is headed "from" and "to" too, and translations "source" and "target". */
function listsEdges({ header, rows, columns }: Columns): boolean {
  const ends = findEdgeColumns(header)?.ends;
  if (!header || !ends) return false;
  const others = columns.filter(({ index }) => !ends.includes(index));
  if (others.some(({ index, holds }) => holds === 'prose' || isTextHeading(header[index]))) return false;
  if (others.filter(({ holds }) => holds === 'numbers').length > MOST_EDGE_NUMBERS) return false;
  if (ends.every((index) => columns[index].holds !== 'prose')) return true;
  // Long names of nodes recur from edge to edge, and sentences hardly do.
  return recur(cellsOf(rows, ends));
}

/** A range runs "from" and "to" as well, and training data has a "source" and a "target". */
function hasEndsAsFeatures({ header, rows, columns }: Columns): boolean {
  const ends = findEdgeColumns(header)?.ends ?? [];
  const numeric = ends.filter((index) => columns[index].holds === 'numbers');
  if (numeric.length < ends.length) return numeric.length > 0;
  const nodes = cellsOf(rows, ends);
  const isNamed = header?.some((heading) => sameHeading(heading, 'name'));
  return isNamed || !recur(nodes) || nodes.some((cell) => /[.,]\d*[1-9]/.test(cell));
}

/** As vectors, it would be matched on a few numbers, while words that tell its rows apart went unused. */
function isCatalogue(table: Columns): boolean {
  const { header, rows } = table;
  const ids = findIdColumns(table);
  const others = besideNames(table);
  const features = others.filter((column) => column.holds === 'numbers' && !ids.includes(column));
  if (features.length === 0) return table.columns.some(isWordy);
  const headingOf = ({ index }: Column) => header?.[index] ?? '';
  const hasPrice = features.some((column) => PRICE_HEADING.test(headingOf(column)));
  const words = others.filter(isWordy);
  const telling = words.filter((column) => !ids.includes(column) && !recur(cellsOf(rows, [column.index])));
  if (features.length === 1) return (hasPrice ? words : telling).length > 0;

  if (features.length > MOST_ATTRIBUTES || features.every((column) => COORDINATE_HEADING.test(headingOf(column))))
    return false;
  const names = namesAmong(table);
  const described = [...words, ...(names && isWordy(names) ? [names] : [])];
  if (described.some((column) => isDescriptionHeading(headingOf(column)) && !recur(cellsOf(rows, [column.index]))))
    return true;
  // A lone column of long text may be only the rows' names, unless it holds sentences.
  return telling.some((column) => hasPrice || (column.holds === 'prose' && (names || holdsSentences(rows, column))));
}

function holdsSentences(rows: Row[], { index }: Column): boolean {
  const cells = cellsOf(rows.slice(0, SAMPLE_ROWS), [index]);
  return cells.join(' ').split(' ').length >= 6 * cells.length;
}

function besideNames(table: Columns): Column[] {
  const names = namesAmong(table);
  return table.columns.filter((column) => column !== names);
}

const cellsOf = (rows: Row[], indices: number[]) =>
  rows.flatMap(({ cells }) => indices.map((index) => cells[index]?.trim() ?? ''));

const recur = (cells: string[]) => new Set(cells).size <= 0.75 * cells.length;
