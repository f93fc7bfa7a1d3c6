import { scratchContext } from '../canvas-context.ts';
import { pngBlob } from '../export/png.ts';
import { GRADIENT_STOPS, TICKS } from './colour-scale.ts';
import { paint, type Scene } from './paint.ts';

// In pixels of the picture.
const MAP_SIZE = 2000;
const MARGIN = 80;
const LINE_HEIGHT = 44;

/** The whole map as a figure that stands alone, with its legend and a caption. */
export function heatmapPng(scene: Scene): Promise<Blob> {
  const { rows, cols } = scene.shaded;
  const map = document.createElement('canvas');
  const view = { size: MAP_SIZE, zoom: 1, left: 0, top: 0, cellWidth: MAP_SIZE / cols, cellHeight: MAP_SIZE / rows };
  paint(map, view, scene, 1);

  const context = scratchContext(MAP_SIZE + 2 * MARGIN, MAP_SIZE + 2 * MARGIN + 4 * LINE_HEIGHT);
  context.fillStyle = 'white';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.drawImage(map, MARGIN, MARGIN);
  context.translate(MARGIN, MARGIN + MAP_SIZE + LINE_HEIGHT);

  const ramp = context.createLinearGradient(0, 0, MAP_SIZE, 0);
  for (const [step, colour] of GRADIENT_STOPS.entries()) ramp.addColorStop(step / (GRADIENT_STOPS.length - 1), colour);
  context.fillStyle = ramp;
  context.fillRect(0, 0, MAP_SIZE, LINE_HEIGHT);

  Object.assign(context, { fillStyle: 'black', font: '32px system-ui, sans-serif', textAlign: 'center' });
  for (const [step, tick] of TICKS.entries()) {
    context.fillText(tick, (step * MAP_SIZE) / (TICKS.length - 1), 2 * LINE_HEIGHT);
  }
  const marks = scene.marks.length > 0 ? ' Cyan marks the hard matches.' : '';
  context.fillText(
    `Weights of ${rows} rows (set A) by ${cols} columns (set B).${marks}`,
    MAP_SIZE / 2,
    3.5 * LINE_HEIGHT,
  );

  return pngBlob(context.canvas);
}
