import { canvasContext } from '../canvas-context.ts';
import { PALETTE } from './colour-scale.ts';
import { type ShadedPlan, shadePixels } from './shaded-plan.ts';
import { type Cell, cellCentre, type View } from './view.ts';

export interface Scene {
  shaded: ShadedPlan;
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
  { shaded, marks, selected }: Scene,
  pixelRatio: number,
): void {
  const pixels = Math.round(view.size * pixelRatio);
  if (canvas.width !== pixels || canvas.height !== pixels) Object.assign(canvas, { width: pixels, height: pixels });
  const context = canvasContext(canvas);
  paintWeights(context, shadePixels(shaded, view, pixels), pixels);
  context.setTransform(pixels / view.size, 0, 0, pixels / view.size, 0, 0);
  paintMarks(context, view, marks);
  if (selected) paintSelection(context, view, selected);
}

function paintWeights(context: CanvasRenderingContext2D, shades: Uint8Array, pixels: number): void {
  const image = new ImageData(pixels, pixels);
  const words = new Uint32Array(image.data.buffer);
  for (let pixel = 0; pixel < words.length; pixel++) words[pixel] = PALETTE[shades[pixel] ?? 0] ?? 0;
  context.putImageData(image, 0, 0);
}

function paintMarks(context: CanvasRenderingContext2D, view: View, marks: Cell[]): void {
  const { cellWidth, cellHeight, size } = view;
  const shorterSide = Math.min(cellWidth, cellHeight);
  const outlined = Math.max(cellWidth, cellHeight) >= SMALLEST_OUTLINED_CELL;
  const [width, height] = outlined ? [cellWidth, cellHeight] : [DOT_SIZE, DOT_SIZE];
  context.fillStyle = MARK_COLOUR;
  context.strokeStyle = MARK_COLOUR;
  context.lineWidth = Math.max(0.75, Math.min(2.5, shorterSide / 8));
  const dotted = new Set<number>();
  for (const mark of marks) {
    const [x, y] = cellCentre(view, mark);
    if (x < -width || y < -height || x > size + width || y > size + height) continue;
    if (!outlined) {
      // A large set has hundreds of marks to a pixel, and drawing one of them is enough.
      const pixel = Math.round(y) * 2 * Math.ceil(size) + Math.round(x);
      if (dotted.has(pixel)) continue;
      dotted.add(pixel);
    }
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
