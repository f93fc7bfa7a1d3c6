import type { Matrix, Picture } from 'convex-kernelized-sorting';
import { lab, type RGBColor, rgb } from 'd3-color';
import { canvasContext, scratchContext } from '../canvas-context.ts';
import { wordsOf } from '../items/fields.ts';
import type { Collection } from '../problem.ts';
import { rowColours } from './row-colours.ts';

/** Draws an item in the square of side `size` whose top left corner is at (x, y). */
export type Tile = (context: CanvasRenderingContext2D, x: number, y: number, size: number) => void;

const PAPER = rgb('#f1e6ef');
// As shares of a tile's side.
const FONT_SIZE = 0.14;
const LINE_HEIGHT = 0.17;
const PADDING = 0.07;
const DOCUMENT_GAP = 0.03;

const LINES = 5;
/** More than those lines can hold. */
const OPENING_LENGTH = 160;
/** In pixels of the canvas. Lettering on smaller tiles is only noise. */
const SMALLEST_LETTERED_TILE = 40;
const MEASURED_SIZE = 100;

const fontFor = (size: number, bold: boolean) => `${bold ? 600 : 400} ${size * FONT_SIZE}px system-ui, sans-serif`;

export function tilesOf(collection: Collection): Tile[] {
  const { set, names } = collection;
  if ('images' in set) return set.images.map(pictureTile);
  const ruler = scratchContext(1, 1);
  if ('documents' in set || 'records' in set || 'graph' in set) {
    return names.map((name, item) => letteredTile(ruler, PAPER, DOCUMENT_GAP, name, wordsOf(collection, item)));
  }
  // `readSet` gives every matrix in this form.
  const matrix = ('vectors' in set ? set.vectors : 'kernel' in set ? set.kernel : set.distances) as Matrix;
  return rowColours(matrix).map((colour, item) => letteredTile(ruler, colour, 0, names[item] ?? ''));
}

/** What a tile shows, for the kinds where that is not plain. */
export function describeTiles({ set }: Collection): string {
  if ('images' in set) return '';
  if ('documents' in set) return 'Each tile holds a document’s name and opening words.';
  if ('records' in set) return 'Each tile holds a record’s name and first cells.';
  if ('graph' in set) return 'Each tile holds a node’s name and heaviest neighbours.';
  return 'A tile’s red, green and blue sum up the three thirds of its row of numbers.';
}

/** The middle square of the picture, over white as the solver sees it. */
function pictureTile({ width, height, data }: Picture): Tile {
  const side = Math.min(width, height);
  const square = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
  canvasContext(square).putImageData(pixels, (side - width) >> 1, (side - height) >> 1);
  return (context, x, y, size) => {
    context.fillStyle = 'white';
    context.fillRect(x, y, size, size);
    context.drawImage(square, x, y, size, size);
  };
}

function letteredTile(ruler: CanvasRenderingContext2D, colour: RGBColor, gap: number, name: string, text = ''): Tile {
  const ink = lab(colour).l > 50 ? 'black' : 'white';
  let lines: ReturnType<typeof wrap> | undefined;
  return (context, x, y, size) => {
    context.fillStyle = colour.formatHex();
    context.fillRect(x, y, size * (1 - gap), size * (1 - gap));
    if (size < SMALLEST_LETTERED_TILE) return;
    lines ??= [...wrap(ruler, name, true), ...wrap(ruler, text, false)].slice(0, LINES);
    context.fillStyle = ink;
    for (const [position, { line, bold }] of lines.entries()) {
      context.font = fontFor(size, bold);
      context.fillText(line, x + size * PADDING, y + size * (PADDING + FONT_SIZE + position * LINE_HEIGHT));
    }
  };
}

/** Breaks after a space where the line has one, and otherwise anywhere: names and some scripts have none. */
function wrap(ruler: CanvasRenderingContext2D, text: string, bold: boolean) {
  ruler.font = fontFor(MEASURED_SIZE, bold);
  const lines: string[] = [];
  let open = '';
  for (const character of text.trimStart().slice(0, OPENING_LENGTH).replace(/\s+/g, ' ')) {
    if (character !== ' ' && ruler.measureText(open + character).width > MEASURED_SIZE * (1 - 2 * PADDING)) {
      const end = open.lastIndexOf(' ') + 1 || open.length;
      lines.push(open.slice(0, end));
      open = open.slice(end);
    }
    if (lines.length === LINES) break;
    open += character;
  }
  return [...lines, open].map((line) => ({ line, bold }));
}
