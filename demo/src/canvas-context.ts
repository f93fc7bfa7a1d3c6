export function canvasContext(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) throw new Error('The browser refused to draw on a canvas.');
  return context;
}

/** A canvas off the page, kept in main memory because its pixels are read and written directly. */
export function scratchContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvasContext(canvas, { willReadFrequently: true });
}
