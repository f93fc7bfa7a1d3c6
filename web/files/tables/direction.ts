export type Edge = [from: number, to: number, weight?: number];

/** Below this, edges that are listed both ways may be slips in an undirected list. */
const LEAST_TWO_WAY_SHARE = 0.1;

/** An undirected list gives each edge once, or gives every edge both ways with one weight. */
export function seemsDirected(edges: Edge[], nodes: number): boolean {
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
