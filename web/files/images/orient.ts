import type { Picture } from '../../common/types.js';

/** Applies an EXIF orientation, from 1 to 8. */
export function orient(picture: Picture, orientation: number): Picture {
  if (!(orientation >= 2 && orientation <= 8)) return picture;
  const transposes = orientation >= 5;
  const flipsX = [2, 3, 7, 8].includes(orientation);
  const flipsY = [3, 4, 6, 7].includes(orientation);
  const [width, height] = transposes ? [picture.height, picture.width] : [picture.width, picture.height];
  const data = new Uint8ClampedArray(picture.data.length);
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const across = flipsX ? picture.width - 1 - x : x;
      const down = flipsY ? picture.height - 1 - y : y;
      const from = 4 * (y * picture.width + x);
      data.set(picture.data.subarray(from, from + 4), 4 * (transposes ? across * width + down : down * width + across));
    }
  }
  return { width, height, data };
}
