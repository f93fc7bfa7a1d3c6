// The paper's image kernel, in double precision and with no help from the package.
import type { Picture } from 'convex-kernelized-sorting';
import { median, sum } from 'd3-array';

/** Linear sRGB to XYZ, and the D65 white that each row is measured against. */
const TO_XYZ = [
  [0.412453, 0.35758, 0.180423],
  [0.212671, 0.71516, 0.072169],
  [0.019334, 0.119193, 0.950227],
];
const WHITE = [0.950456, 1, 1.088754];

/** The Gaussian kernel between CIELAB pixels. */
export function paperKernel(pictures: Picture[]): number[][] {
  return gaussianKernel(pictures.map(labPixels));
}

/** exp(−d² / median d²), with the median taken over every entry. */
export function gaussianKernel(features: ArrayLike<number>[]): number[][] {
  const squared = features.map((first) => features.map((second) => squaredDistance(first, second)));
  const scale = median(squared.flat()) as number;
  return squared.map((row) => row.map((entry) => Math.exp(-entry / scale)));
}

export function labPixels({ data }: Picture): Float64Array {
  const values: number[] = [];
  for (let start = 0; start < data.length; start += 4) values.push(...toLab(data.subarray(start, start + 3)));
  return Float64Array.from(values);
}

function toLab(rgb: ArrayLike<number>): number[] {
  const linear = Array.from(rgb, (byte) => removeGamma(byte / 255));
  const [x, y, z] = TO_XYZ.map((row, axis) => compress(sum(row, (weight, k) => weight * linear[k]) / WHITE[axis]));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const removeGamma = (value: number) => (value > 0.04045 ? ((value + 0.055) / 1.055) ** 2.4 : value / 12.92);

const compress = (value: number) => (value > 0.008856 ? Math.cbrt(value) : (value * 841) / 108 + 4 / 29);

export function squaredDistance(first: ArrayLike<number>, second: ArrayLike<number>): number {
  let total = 0;
  for (let k = 0; k < first.length; k++) total += (first[k] - second[k]) ** 2;
  return total;
}
