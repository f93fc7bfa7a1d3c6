import type { Capacity, Kind, SetView, Side } from './kind.js';
declare const KINDS: {
    documents: Kind<import("./kind.js").SetHeader<"documents"> & {
        plainTerms: boolean;
    } & {
        texts: string[];
    }, import("./kind.js").SetHeader<"documents"> & {
        plainTerms: boolean;
    } & import("./texts.js").Texts>;
    images: Kind<import("./kind.js").SetHeader<"images"> & {
        images: import("../common/pictures.js").OwnPicture[];
        width: number;
        height: number;
    }, import("./kind.js").SetHeader<"images"> & {
        images: import("../common/pictures.js").OwnPicture[];
        width: number;
        height: number;
    }>;
    vectors: Kind<import("./matrix-set.js").MatrixSet<"vectors">, import("./matrix-set.js").MatrixSet<"vectors">>;
    distances: Kind<import("./matrix-set.js").MatrixSet<"distances">, import("./matrix-set.js").MatrixSet<"distances">>;
    kernel: Kind<import("./matrix-set.js").MatrixSet<"kernel">, import("./matrix-set.js").MatrixSet<"kernel">>;
    records: Kind<import("./kind.js").SetHeader<"records"> & {
        columns: import("./records/columns.js").Column[];
    }, import("./kind.js").SetHeader<"records"> & import("./texts.js").Texts & {
        columns: import("./records.js").PackedColumn[];
    }>;
    graph: Kind<import("./kind.js").SetHeader<"graph"> & import("./graph.js").Edges & {
        directed: boolean;
        labels?: string[] | undefined;
    }, import("./kind.js").SetHeader<"graph"> & import("./graph.js").Edges & {
        directed: boolean;
        labels?: import("./texts.js").Texts | undefined;
    }>;
};
export type KindName = keyof typeof KINDS;
export type SetSnapshot = Parameters<(typeof KINDS)[KindName]['pack']>[0];
export type PackedSet = ReturnType<(typeof KINDS)[KindName]['pack']>;
export declare const kindNamed: (name: KindName) => Kind<SetSnapshot, PackedSet>;
export declare function readKind(set: unknown, name: string): KindName;
export declare function sideOf(set: unknown, name: string, capacity: Capacity): Side & {
    kind: KindName;
};
export declare function viewSet(set: unknown, name: string, capacity: Capacity): SetView<SetSnapshot>;
export declare const buffersOfSet: (set: SetSnapshot) => ArrayBuffer[];
export declare const packSet: (set: SetSnapshot, name: string, findsHints?: boolean) => PackedSet;
export declare function packSets({ a, b }: Record<'a' | 'b', SetSnapshot>, findsHints: boolean): Record<'a' | 'b', PackedSet>;
export {};
