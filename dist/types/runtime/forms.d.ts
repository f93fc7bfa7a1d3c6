type Binary = Uint8Array<ArrayBuffer>;
/** Worked out when the package is built, by scripts/wasm-layout.mjs. */
export interface WasmLayout {
    memoryFlagAt: number;
    pages: {
        initial: number;
        maximum: number;
    };
    /** The sections that write to memory when an instance is made, in ascending order. */
    initialisers: {
        start: number;
        end: number;
    }[];
}
export declare function sharedForm(plain: Binary, { memoryFlagAt }: WasmLayout): Binary;
/** A helper joins a memory that is in use, so it must not initialise it again. */
export declare function helperForm(plain: Binary, layout: WasmLayout): Binary;
export {};
