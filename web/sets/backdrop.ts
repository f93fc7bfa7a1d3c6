import type { Picture } from '../common/types.js';

/** Of 255. With no channel darker than this, a pixel is lost against white. */
const PALEST_VISIBLE = 235;
/** Of what is drawn. A white shape may have a speck of colour, or a soft edge. */
const MOST_VISIBLE_SHARE = 0.05;

/** Images are compared over white, where a white shape would vanish. This lays such a one over black, in place. */
export function backWhiteShapes({ data }: Picture): void {
  if (!isWhiteShape(data)) return;
  for (let at = 0; at < data.length; at += 4) {
    for (let channel = at; channel < at + 3; channel++)
      data[channel] = Math.round((data[channel] * data[at + 3]) / 255);
    data[at + 3] = 255;
  }
}

function isWhiteShape(data: Picture['data']): boolean {
  const whole = (255 * data.length) / 4;
  let drawn = 0;
  let visible = 0;
  for (let at = 0; at < data.length && visible <= MOST_VISIBLE_SHARE * whole; at += 4) {
    drawn += data[at + 3];
    if (Math.min(data[at], data[at + 1], data[at + 2]) < PALEST_VISIBLE) visible += data[at + 3];
  }
  return drawn > 0 && drawn < whole && visible <= MOST_VISIBLE_SHARE * drawn;
}
