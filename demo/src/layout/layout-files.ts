import { scratchContext } from '../canvas-context.ts';
import { csvBlob, textCell } from '../export/csv.ts';
import { pngBlob } from '../export/png.ts';
import type { Collection } from '../problem.ts';
import type { Mosaic } from './mosaic.ts';
import { paint } from './paint.ts';
import type { Tile } from './tiles.ts';

/** As large as `readSet` keeps a picture. */
const LARGEST_TILE = 160;
/** Safari on phones draws on no canvas larger than this squared. */
const LONGEST_SIDE = 4096;

/** Cells count from the top left corner of the mosaic as it is drawn. */
export function layoutCsv(collection: Collection, { cells }: Mosaic): Blob {
  const rows = cells.map(([x, y], item) => `${textCell(collection.names[item] ?? '')},${x},${y}\n`);
  return csvBlob([collection], ['name,x,y\n', rows.join('')]);
}

/** The whole mosaic, with its empty cells transparent. */
export function mosaicPng(mosaic: Mosaic, tiles: Tile[]): Promise<Blob> {
  const { rows, cols } = mosaic;
  const cell = Math.max(1, Math.min(LARGEST_TILE, Math.floor(LONGEST_SIDE / Math.max(rows, cols))));
  const context = scratchContext(cols * cell, rows * cell);
  paint(context, mosaic, tiles, { left: 0, top: 0, cell });
  return pngBlob(context.canvas);
}
