import { allocate } from '../common/allocate.js';
import { checkLimit, LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { isCount, isList, isRecord, mustBe, presentKeys } from '../common/values.js';
import { checkItemCount, type Kind, OWN_KERNEL, readKindSettings, type SetHeader } from './kind.js';
import { packTexts, readTexts, type Texts } from './texts.js';

type Header = SetHeader<'graph'>;
type Edge = ArrayLike<number | undefined>;

/** As given: the core adds up repeats, and mirrors the edges of an undirected graph. */
export interface Edges {
  /** from₀, to₀, from₁, to₁, … */
  edges: Int32Array<ArrayBuffer>;
  weights: Float64Array<ArrayBuffer>;
}

type Graph<Labels> = Header & Edges & { directed: boolean; labels?: Labels };

const KEYS = ['nodes', 'edges', 'directed', 'labels'];

export const graph: Kind<Graph<string[]>, Graph<Texts>> = {
  mostItems: LIMITS.sparseItems,

  view(side) {
    readKindSettings(side, {});
    const { path } = side;
    const given = readFields(side.set.graph, path);
    const { nodes, directed = false } = given;
    if (!isCount(nodes)) throw mustBe('invalid-input', `${path}.nodes`, 'the number of nodes', nodes);
    checkItemCount(side, nodes);
    if (typeof directed !== 'boolean') throw mustBe('invalid-input', `${path}.directed`, 'true or false', directed);
    const edges = viewEdges(given.edges, nodes, `${path}.edges`);
    const labels = given.labels === undefined ? undefined : readLabels(given.labels, nodes, `${path}.labels`);
    const header: Header = { kind: 'graph', count: nodes, ...OWN_KERNEL };
    return { header, copy: () => ({ ...header, ...copyEdges(edges), directed, labels }) };
  },

  buffers: ({ edges, weights }) => [edges.buffer, weights.buffer],

  pack: ({ labels, ...set }) => (labels ? { ...set, labels: packTexts(labels) } : set),
};

function readFields(given: unknown, path: string): Record<string, unknown> {
  if (!isRecord(given)) throw mustBe('invalid-input', path, 'an object, { nodes, edges }', given);
  const unknown = presentKeys(given).find((key) => !KEYS.includes(key));
  if (unknown === undefined) return given;
  const remedy = `Remove it, or use one of: ${KEYS.join(', ')}.`;
  throw refusal('invalid-option', `${path}.${unknown}`, `is not a field of a graph. ${remedy}`);
}

function viewEdges(edges: unknown, nodes: number, path: string): Edge[] {
  if (!Array.isArray(edges)) throw mustBe('invalid-input', path, 'an array of [from, to, weight?]', edges);
  checkLimit(path, edges.length, 'edges', LIMITS.edges, 'Keep only the heaviest edges of each node.');
  for (const [index, edge] of (edges as unknown[]).entries()) {
    if (!isList(edge) || edge.length < 2 || edge.length > 3) {
      throw mustBe('invalid-input', `${path}[${index}]`, '[from, to] or [from, to, weight]', edge);
    }
    for (let end = 0; end < 2; end++) {
      const node = edge[end];
      if (isCount(node) && node < nodes) continue;
      throw mustBe('invalid-input', `${path}[${index}][${end}]`, `a node, from 0 to ${nodes - 1}`, node);
    }
    const weight = edge[2];
    if (weight !== undefined && !(typeof weight === 'number' && weight >= 0 && weight < Infinity)) {
      throw mustBe('invalid-input', `${path}[${index}][2]`, 'a finite weight of 0 or more', weight);
    }
  }
  return edges;
}

function readLabels(labels: unknown, nodes: number, path: string): string[] {
  if (Array.isArray(labels) && labels.length === nodes) return readTexts(labels, path, 'Shorten the labels.');
  throw mustBe('invalid-input', path, `an array of ${nodes} strings, one for each node`, labels);
}

function copyEdges(given: Edge[]): Edges {
  const edges = allocate(Int32Array, 2 * given.length);
  const weights = allocate(Float64Array, given.length);
  for (const [index, edge] of given.entries()) {
    edges[2 * index] = edge[0] as number;
    edges[2 * index + 1] = edge[1] as number;
    weights[index] = edge[2] ?? 1;
  }
  return { edges, weights };
}
