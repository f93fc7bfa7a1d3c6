// A table as a graph: each row is an edge between two named nodes.
import { CksError } from '../../common/error.js';
import { quote } from '../common/problems.js';
import type { Contents, Reading } from '../common/source.js';
import { isBlank } from '../common/text.js';
import { summarise } from './choices.js';
import { type Column, columnName, findEdgeColumns } from './columns.js';
import { type Edge, seemsDirected } from './direction.js';
import { holdsUnits, UNITS_MESSAGE } from './header.js';
import { findDecimalMark, parseNumber } from './numbers.js';
import type { Row } from './row.js';
import type { Table } from './table.js';

/** The items are the nodes, in the order of their first mention. */
export interface GraphContents extends Contents<null> {
  edges: Edge[];
  directed: boolean;
}

export async function readEdges(table: Table, { directed, pace }: Reading): Promise<GraphContents> {
  const { header, columns, chosen, delimiter } = table;
  const units = table.rows.slice(0, 1).filter((row) => table.rows.length > 1 && holdsUnits(row, columns));
  const rows = table.rows.slice(units.length);
  const { ends, weight } = chosen?.used ? inOrder(chosen.used) : (findEdgeColumns(header) ?? byPosition(table));
  const isFilled = (index: number) => rows.some(({ cells }) => !isBlank(cells[index] ?? ''));
  const weights = weight !== undefined && isFilled(weight) ? weight : undefined;
  const mark = await findDecimalMark(rows, weights === undefined ? [] : [weights], delimiter, pace);

  // Leaving an edge out would change the nodes around it, so a bad row refuses the table.
  const badCell = ({ place, cells }: Row, index: number, expected: string) => {
    const found = isBlank(cells[index] ?? '') ? 'nothing' : quote(cells[index]);
    const fault = `Its ${place} has ${found} in ${columnName(header, index)}, where ${expected} belongs.`;
    return new CksError('invalid-table', `${fault} Correct it, or delete that edge.`);
  };

  const nodes = new Map<string, number>();
  function nodeIn(row: Row, index: number): number {
    const name = row.cells[index]?.trim().normalize();
    if (!name) throw badCell(row, index, "a node's name");
    const node = nodes.get(name) ?? nodes.size;
    nodes.set(name, node);
    return node;
  }

  function weightIn(row: Row, index: number): number {
    const value = parseNumber(row.cells[index] ?? '', mark);
    if (value >= 0 && value < Infinity) return value;
    throw badCell(row, index, 'a weight of 0 or more');
  }

  const edges: Edge[] = [];
  for (const row of rows) {
    await pace();
    const [from, to] = ends.map((index) => nodeIn(row, index));
    edges.push(weights === undefined ? [from, to] : [from, to, weightIn(row, weights)]);
  }

  const message = 'An edge has only a source, a target and a weight. If this is the weight, head it "weight".';
  const unused = chosen?.used
    ? []
    : columns.filter(({ index }) => !ends.includes(index) && index !== weight && isFilled(index));
  return {
    items: Array.from(nodes.keys(), (label) => ({ label, value: null })),
    ...summarise(
      table,
      undefined,
      [...ends, weights].flatMap((index) => (index === undefined ? [] : [columns[index]])),
    ),
    edges,
    directed: directed ?? seemsDirected(edges, nodes.size),
    skipped: [
      ...units.map((row) => row.skip(UNITS_MESSAGE)),
      ...unused.map(({ index }) => ({ name: columnName(header, index), code: 'invalid-column', message })),
    ],
  };
}

function inOrder(used: Column[]): { ends: number[]; weight?: number } {
  const [from, to, weight] = used.map(({ index }) => index);
  if (used.length === 2 || used.length === 3) return { ends: [from, to], weight };
  throw new CksError(
    'invalid-option',
    'For a graph, the option "columns" names the source, the target and any weight.',
  );
}

/** With no headings to go by, only the usual two or three columns are plain. */
function byPosition({ columns }: Table): { ends: number[]; weight?: number } {
  if (columns.length === 2) return { ends: [0, 1] };
  if (columns.length === 3 && columns[2].holds === 'numbers') return { ends: [0, 1], weight: 2 };
  const remedy = 'Head two columns "source" and "target", and any weights "weight".';
  throw new CksError('invalid-table', `It is not clear which columns hold the ends of each edge. ${remedy}`);
}
