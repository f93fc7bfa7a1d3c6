import { rgb } from 'd3-color';
import { interpolateMagma } from 'd3-scale-chromatic';
import { percent } from '../format.ts';

/** A weight is kept as one byte, its shade: 0 at the faint end of the scale and this at weight 1. */
const BRIGHTEST_SHADE = 255;

const colours = Array.from({ length: BRIGHTEST_SHADE + 1 }, (_, shade) =>
  rgb(interpolateMagma(shade / BRIGHTEST_SHADE)),
);

/** Each shade's RGBA pixel, as one word. */
export const PALETTE = new Uint32Array(Uint8Array.from(colours.flatMap(({ r, g, b }) => [r, g, b, 255])).buffer);

/** Evenly spaced colours that make up the legend's gradient. */
export const GRADIENT_STOPS = colours.filter((_, shade) => shade % 15 === 0).map(String);

/** The powers of ten that the logarithmic scale spans. A fainter weight is drawn as none. */
const DECADES = 5;

export const TICKS = Array.from({ length: DECADES + 1 }, (_, step) => percent(10 ** (step - DECADES)));

/** Shades indexed by the upper 16 bits of a float32 weight, which spares millions of logarithms. */
export function shadeTable(): Uint8ClampedArray {
  const weights = new Float32Array(Uint32Array.from({ length: 1 << 16 }, (_, upper) => upper << 16).buffer);
  return Uint8ClampedArray.from(weights, (weight) => BRIGHTEST_SHADE * (1 + Math.log10(weight) / DECADES));
}
