/** A new typed array, or a coded error in place of the engine's RangeError. */
export declare function allocate<T>(ArrayType: new (length: number) => T, length: number): T;
