import { canvasContext, scratchContext } from '../canvas-context.ts';
import { PALETTE } from './colour-scale.ts';
import { layerFor, type Pyramid } from './pyramid.ts';
import { type Cell, cellAt, cellCentre, type View } from './view.ts';

export interface Scene {
  pyramid: Pyramid;
  marks: Cell[];
  selected?: Partial<Cell>;
}

/** Cyan occurs nowhere in the colour scale. */
export const MARK_COLOUR = '#35e0e8';
const SELECTION_COLOUR = '#ffffff';
const SELECTION_BAND_COLOUR = '#ffffff38';
/** In CSS pixels. Outlines of smaller cells would hide the weights around them, so those get a dot. */
const SMALLEST_OUTLINED_CELL = 4;
const DOT_SIZE = 1.5;

export function paint(
  canvas: HTMLCanvasElement,
  view: View,
  { pyramid, marks, selected }: Scene,
  pixelRatio: number,
): void {
  const pixels = Math.round(view.size * pixelRatio);
  if (canvas.width !== pixels || canvas.height !== pixels) Object.assign(canvas, { width: pixels, height: pixels });
  const context = canvasContext(canvas);
  context.setTransform(pixels / view.size, 0, 0, pixels / view.size, 0, 0);
  paintWeights(context, view, pyramid);
  paintMarks(context, view, marks);
  if (selected) paintSelection(context, view, selected);
}

/** Colours only the blocks in view, at most one a pixel, so a frame costs the same for a matrix of any size. */
function paintWeights(context: CanvasRenderingContext2D, view: View, pyramid: Pyramid): void {
  const { rows, cols, rowSpan, colSpan, shades } = layerFor(pyramid, view.size * view.zoom);
  const blocks = { ...view, cellWidth: view.cellWidth * colSpan, cellHeight: view.cellHeight * rowSpan };
  const first = cellAt(blocks, Math.max(0, view.left), Math.max(0, view.top));
  const last = cellAt(blocks, view.size, view.size);
  const width = Math.min(cols, last.col + 1) - first.col;
  const height = Math.min(rows, last.row + 1) - first.row;
  // For one frame after a resize, the view may lie off the map.
  if (width <= 0 || height <= 0) return;

  const image = new ImageData(width, height);
  const words = new Uint32Array(image.data.buffer);
  for (let y = 0; y < height; y++) {
    const start = (first.row + y) * cols + first.col;
    for (let x = 0; x < width; x++) words[y * width + x] = PALETTE[shades[start + x] ?? 0] ?? 0;
  }
  const scratch = scratchContext(width, height);
  scratch.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = false;
  context.drawImage(
    scratch.canvas,
    view.left + first.col * blocks.cellWidth,
    view.top + first.row * blocks.cellHeight,
    width * blocks.cellWidth,
    height * blocks.cellHeight,
  );
}

function paintMarks(context: CanvasRenderingContext2D, view: View, marks: Cell[]): void {
  const { cellWidth, cellHeight, size } = view;
  const shorterSide = Math.min(cellWidth, cellHeight);
  const outlined = Math.max(cellWidth, cellHeight) >= SMALLEST_OUTLINED_CELL;
  const [width, height] = outlined ? [cellWidth, cellHeight] : [DOT_SIZE, DOT_SIZE];
  context.fillStyle = MARK_COLOUR;
  context.strokeStyle = MARK_COLOUR;
  context.lineWidth = Math.max(0.75, Math.min(2.5, shorterSide / 8));
  for (const mark of marks) {
    const [x, y] = cellCentre(view, mark);
    if (x < -width || y < -height || x > size + width || y > size + height) continue;
    context[outlined ? 'strokeRect' : 'fillRect'](x - width / 2, y - height / 2, width, height);
  }
}

function paintSelection(context: CanvasRenderingContext2D, view: View, { row, col }: Partial<Cell>): void {
  const [x, y] = cellCentre(view, { row: row ?? 0, col: col ?? 0 });
  const width = Math.max(view.cellWidth, 2);
  const height = Math.max(view.cellHeight, 2);
  context.fillStyle = SELECTION_BAND_COLOUR;
  if (row !== undefined) context.fillRect(0, y - height / 2, view.size, height);
  if (col !== undefined) context.fillRect(x - width / 2, 0, width, view.size);
  if (row === undefined || col === undefined) return;
  const margin = 3;
  context.strokeStyle = SELECTION_COLOUR;
  context.lineWidth = 2;
  context.strokeRect(x - width / 2 - margin, y - height / 2 - margin, width + 2 * margin, height + 2 * margin);
}
