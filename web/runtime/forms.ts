// One binary serves with threads and without: the threaded forms are small edits of it.

type Binary = Uint8Array<ArrayBuffer>;

/** Worked out when the package is built, by scripts/wasm-layout.mjs. */
export interface WasmLayout {
  memoryFlagAt: number;
  pages: { initial: number; maximum: number };
  /** The sections that write to memory when an instance is made, in ascending order. */
  initialisers: { start: number; end: number }[];
}

const SHARED_WITH_MAXIMUM = 0x03;

export function sharedForm(plain: Binary, { memoryFlagAt }: WasmLayout): Binary {
  const shared = plain.slice();
  shared[memoryFlagAt] = SHARED_WITH_MAXIMUM;
  return shared;
}

/** A helper joins a memory that is in use, so it must not initialise it again. */
export function helperForm(plain: Binary, layout: WasmLayout): Binary {
  return layout.initialisers.reduceRight(
    (binary, { start, end }) => binary.copyWithin(start, end).subarray(0, binary.length - (end - start)),
    sharedForm(plain, layout),
  );
}
