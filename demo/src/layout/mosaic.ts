import { extent } from 'd3-array';

export type Position = [x: number, y: number];

/** Items in the cells of the smallest grid that holds them. */
export interface Mosaic {
  rows: number;
  cols: number;
  /** Each item's cell. */
  cells: Position[];
}

export function mosaicOf(positions: Position[]): Mosaic {
  const [left = 0, right = 0] = extent(positions, ([x]) => x);
  const [top = 0, bottom = 0] = extent(positions, ([, y]) => y);
  return { rows: bottom - top + 1, cols: right - left + 1, cells: positions.map(([x, y]) => [x - left, y - top]) };
}

/** The same cells, filled row by row in the order of the input. */
export function inInputOrder(mosaic: Mosaic): Mosaic {
  return { ...mosaic, cells: mosaic.cells.toSorted(([x1, y1], [x2, y2]) => y1 - y2 || x1 - x2) };
}
