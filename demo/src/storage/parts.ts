// A workspace is stored as a small outline and large parts, so that a decision does not write the sets again.

/** Stands for a part in an outline. Nothing in a workspace is a Set, so no data can be taken for one. */
type Reference = Set<string>;

type Numbers = Float64Array | Float32Array | Int32Array | Uint32Array | Uint8Array | Uint8ClampedArray;

export type Part = unknown[] | Numbers | Blob;

const LONGEST_INLINE = 64;

/** How many elements are stored at once. Copying a chunk holds up the page for some milliseconds. */
const CHUNK = { numbers: 1_000_000, bulky: 100, plain: 2_000 };

const isNumbers = (value: unknown): value is Numbers => ArrayBuffer.isView(value);

const isPart = (value: unknown): value is Part =>
  value instanceof Blob || ((Array.isArray(value) || isNumbers(value)) && value.length > LONGEST_INLINE);

function mapWithin(value: unknown, change: (inner: unknown) => unknown): unknown {
  if (Array.isArray(value)) return value.map(change);
  if (typeof value !== 'object' || value === null || isNumbers(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, change(inner)]));
}

/** `keyOf` must give one key for one object, and another for any other. */
export function takeApart(whole: unknown, keyOf: (part: Part) => string) {
  const parts = new Map<string, Part>();
  function outlineOf(value: unknown): unknown {
    if (!isPart(value)) return mapWithin(value, outlineOf);
    parts.set(keyOf(value), value);
    return new Set([keyOf(value)]) satisfies Reference;
  }
  return { outline: outlineOf(whole), parts };
}

export function putTogether(outline: unknown, parts: Map<string, Part>): unknown {
  if (!(outline instanceof Set)) return mapWithin(outline, (inner) => putTogether(inner, parts));
  const [key = ''] = outline as Reference;
  if (!parts.has(key)) throw new Error('A part of the saved workspace is missing.');
  return parts.get(key);
}

export function* chunksOf(part: Part): Generator<Part> {
  if (part instanceof Blob) return yield part;
  const [first] = part;
  const isBulky = first instanceof Blob || isNumbers((first as { data?: unknown } | undefined)?.data);
  const size = isNumbers(part) ? CHUNK.numbers : isBulky ? CHUNK.bulky : CHUNK.plain;
  for (let start = 0; start < part.length; start += size) yield part.slice(start, start + size);
}

export function joinChunks(chunks: Part[]): Part {
  const [first] = chunks;
  if (!isNumbers(first)) return first instanceof Blob ? first : chunks.flat();
  const length = (chunks as Numbers[]).reduce((sum, chunk) => sum + chunk.length, 0);
  const whole = new (first.constructor as new (length: number) => Numbers)(length);
  for (const [at, chunk] of (chunks as Numbers[]).entries()) whole.set(chunk, at * first.length);
  return whole;
}
