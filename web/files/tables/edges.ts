// A table as a graph: each row is an edge between two named nodes.
import { CksError } from '../../common/error.js';
import type { Graph } from '../../common/types.js';
import { quote } from '../common/problems.js';
import type { Contents, Reading } from '../common/source.js';
import { type ChosenTable, summarise } from './choices.js';
import { type Column, cellOf, columnName, findEdgeColumns } from './columns.js';
import { isNumbering } from './ids.js';
import { findDecimalMark, parseNumber } from './numbers.js';
import type { Row } from './row.js';

/** The items are the nodes, in the order of their first mention. */
export interface GraphContents extends Contents<null> {
  graph: Graph;
}

/** Below this, edges that are listed both ways may be slips in an undirected list. */
const LEAST_TWO_WAY_SHARE = 0.1;

export async function readEdges(table: ChosenTable, { directed, pace }: Reading): Promise<GraphContents> {
  const { rows, delimiter } = table;
  const used = findEnds(table);
  const [from, to] = used;
  const weight = used[2] && rows.some((row) => cellOf(row, used[2]) !== '') ? used[2] : undefined;
  const mark = await findDecimalMark(rows, weight ? [weight.index] : [], delimiter, pace);

  // Leaving an edge out would change the nodes around it, so a bad row refuses the table.
  function badCell(row: Row, column: Column, expected: string) {
    const found = cellOf(row, column) ? quote(cellOf(row, column)) : 'nothing';
    const fault = `Its ${row.place} has ${found} in ${columnName(column)}, where ${expected} belongs.`;
    return new CksError('invalid-table', `${fault} Correct it, or delete that edge.`);
  }

  const nodes = new Map<string, number>();
  function nodeIn(row: Row, column: Column): number {
    const name = cellOf(row, column).normalize();
    if (!name) throw badCell(row, column, "a node's name");
    const node = nodes.get(name) ?? nodes.size;
    nodes.set(name, node);
    return node;
  }

  function weightIn(row: Row, column: Column): number {
    const value = parseNumber(cellOf(row, column), mark);
    if (value >= 0 && value < Infinity) return value;
    throw badCell(row, column, 'a weight of 0 or more');
  }

  const edges: Graph['edges'] = [];
  for (const row of rows) {
    await pace();
    const ends = [nodeIn(row, from), nodeIn(row, to)] as const;
    edges.push(weight ? [...ends, weightIn(row, weight)] : [...ends]);
  }

  const labels = [...nodes.keys()];
  const graph = { nodes: nodes.size, edges, directed: directed ?? seemsDirected(edges, nodes.size) };
  const message = 'An edge has only a source, a target and a weight. If this is the weight, head it "weight".';
  return {
    items: labels.map((label) => ({ label, value: null })),
    table: summarise({ ...table, names: undefined, used: weight ? used : [from, to] }),
    // Any two graphs whose nodes are merely numbered would agree on every name.
    graph: isNumbering(labels) ? graph : { ...graph, labels },
    skipped: table.used
      .filter((column) => !used.includes(column) && column.holds !== 'nothing')
      .map((column) => ({ name: columnName(column), code: 'invalid-column', message })),
  };
}

/** The source, the target and any weight. With no headings to go by, only two or three columns are plain. */
function findEnds({ used, isChosen }: ChosenTable): Column[] {
  const headed = findEdgeColumns(used.map(({ heading }) => heading));
  if (headed && !isChosen) return [...headed.ends, headed.weight ?? []].flat().map((at) => used[at]);
  if (used.length === 2 || (used.length === 3 && (isChosen || used[2].holds === 'numbers'))) return used;
  if (isChosen) throw new CksError('invalid-option', 'For a graph, "columns" names the source, target and any weight.');
  const remedy = 'Head two columns "source" and "target", and any weights "weight".';
  throw new CksError('invalid-table', `It is not clear which columns hold the ends of each edge. ${remedy}`);
}

/** An undirected list gives each edge once, or gives every edge both ways with one weight. */
function seemsDirected(edges: Graph['edges'], nodes: number): boolean {
  const weights = new Map<number, number>();
  for (const [from, to, weight = 1] of edges) {
    if (from !== to) weights.set(from * nodes + to, (weights.get(from * nodes + to) ?? 0) + weight);
  }
  let twoWay = 0;
  let mirrored = 0;
  for (const [key, weight] of weights) {
    const back = weights.get((key % nodes) * nodes + Math.floor(key / nodes));
    if (back !== undefined) twoWay++;
    if (back === weight) mirrored++;
  }
  return mirrored < weights.size && twoWay >= LEAST_TWO_WAY_SHARE * weights.size;
}
