import { rgb } from 'd3-color';
import { interpolateMagma } from 'd3-scale-chromatic';

/** A weight is kept as one byte, its shade: 0 at the faint end of the scale and this at weight 1. */
const BRIGHTEST_SHADE = 255;

const colours = Array.from({ length: BRIGHTEST_SHADE + 1 }, (_, shade) =>
  rgb(interpolateMagma(shade / BRIGHTEST_SHADE)),
);

/** Each shade's RGBA pixel, as one word. */
export const PALETTE = new Uint32Array(Uint8Array.from(colours.flatMap(({ r, g, b }) => [r, g, b, 255])).buffer);

export const CSS_GRADIENT = `linear-gradient(to right, ${colours.filter((_, shade) => shade % 15 === 0).join()})`;

/** The powers of ten that the logarithmic scale spans: enough to show a weight spread evenly over all the items. */
export function decadesFor({ rows, cols }: { rows: number; cols: number }): number {
  return Math.max(3, Math.ceil(Math.log10(3 * Math.max(rows, cols))));
}

/** Shades indexed by the upper 16 bits of a float32 weight, which spares millions of logarithms. */
export function shadeTable(decades: number): Uint8ClampedArray {
  const weights = new Float32Array(Uint32Array.from({ length: 1 << 16 }, (_, upper) => upper << 16).buffer);
  return Uint8ClampedArray.from(weights, (weight) => BRIGHTEST_SHADE * (1 + Math.log10(weight) / decades));
}
