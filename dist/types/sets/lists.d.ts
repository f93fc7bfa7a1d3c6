/** List k is values[offsets[k]] up to, but not including, values[offsets[k + 1]]. */
export interface Lists {
    offsets: Int32Array;
    values: Int32Array;
}
/** Integers that are appended one by one, at four bytes each. Only the first `length` of `data` count. */
export declare class GrowingInts {
    data: Int32Array<ArrayBuffer>;
    length: number;
    push(value: number): void;
    view(): Int32Array;
}
