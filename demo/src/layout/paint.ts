import type { Mosaic } from './mosaic.ts';
import type { Tile } from './tiles.ts';

/** Where a mosaic's top left corner lies, and the side of its cells. */
export interface Frame {
  left: number;
  top: number;
  cell: number;
}

/** Draws the tiles that are in view. The frame is in pixels of the canvas. */
export function paint(context: CanvasRenderingContext2D, { cells }: Mosaic, tiles: Tile[], { left, top, cell }: Frame) {
  const { width, height } = context.canvas;
  // Whole pixels, rounded up, leave no seams between the tiles.
  const size = Math.ceil(cell);
  context.imageSmoothingQuality = 'high';
  for (const [item, [col, row]] of cells.entries()) {
    const x = Math.round(left + col * cell);
    const y = Math.round(top + row * cell);
    if (x > -size && y > -size && x < width && y < height) tiles[item]?.(context, x, y, size);
  }
}
