import { type Kind, type SetHeader } from './kind.js';
import { type Texts } from './texts.js';
type Header = SetHeader<'graph'>;
/** As given: the core adds up repeats, and mirrors the edges of an undirected graph. */
export interface Edges {
    /** from₀, to₀, from₁, to₁, … */
    edges: Int32Array<ArrayBuffer>;
    weights: Float64Array<ArrayBuffer>;
}
type Graph<Labels> = Header & Edges & {
    directed: boolean;
    labels?: Labels;
};
export declare const graph: Kind<Graph<string[]>, Graph<Texts>>;
export {};
