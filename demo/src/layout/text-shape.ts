import { range, sum } from 'd3-array';
import { scratchContext } from '../canvas-context.ts';
import type { Position } from './mosaic.ts';

const FONT = '900 100px system-ui, sans-serif';
/** Along each side of a cell. */
const PIXELS_PER_CELL = 4;
const OPAQUE = 255;

/** Exactly `count` cells that spell the text: it is drawn at the size where its ink would fill that many. */
export function textShape(text: string, count: number): Position[] {
  const ink = sum(draw(text, 1).opacity) / OPAQUE;
  if (ink === 0) throw new Error('Type a word, a letter or a symbol for the shape.');
  const { opacity, width, height } = draw(text, PIXELS_PER_CELL * Math.sqrt(count / ink));

  const cols = Math.ceil(width / PIXELS_PER_CELL);
  const cellOf = (pixels: number) => Math.floor(pixels / PIXELS_PER_CELL);
  const inkIn = new Array<number>(cols * Math.ceil(height / PIXELS_PER_CELL)).fill(0);
  for (const [pixel, value] of opacity.entries()) {
    const cell = cellOf(pixel / width) * cols + cellOf(pixel % width);
    inkIn[cell] = (inkIn[cell] ?? 0) + value;
  }
  return range(inkIn.length)
    .sort((first, second) => (inkIn[second] ?? 0) - (inkIn[first] ?? 0))
    .slice(0, count)
    .map((cell) => [cell % cols, Math.floor(cell / cols)]);
}

function draw(text: string, scale: number) {
  const box = Object.assign(scratchContext(1, 1), { font: FONT }).measureText(text);
  const pixels = (length: number) => Math.ceil(Math.max(0, length) * scale) + PIXELS_PER_CELL;
  const width = pixels(box.actualBoundingBoxLeft + box.actualBoundingBoxRight);
  const height = pixels(box.actualBoundingBoxAscent + box.actualBoundingBoxDescent);
  const context = Object.assign(scratchContext(width, height), { font: FONT });
  context.scale(scale, scale);
  context.fillText(text, box.actualBoundingBoxLeft, box.actualBoundingBoxAscent);
  const opacity = context.getImageData(0, 0, width, height).data.filter((_, byte) => byte % 4 === 3);
  return { opacity, width, height };
}
