export type Edge = [from: number, to: number, weight?: number];
/** An undirected list gives each edge once, or gives every edge both ways with one weight. */
export declare function seemsDirected(edges: Edge[], nodes: number): boolean;
