import { FILE_LIMITS } from '../common/limits.js';
import { library } from '../common/problems.js';

/** Decoders disagree on the size of a drawing that states none, and sharp would draw a viewBox of 1 × 1 as one pixel. */
export async function withStatedSize(svg: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const text = new TextDecoder().decode(svg);
  if (!text.includes('viewBox')) return svg;
  const { Parser } = await library('htmlparser2', import('htmlparser2'));
  let sized = svg;
  const parser = new Parser(
    {
      onopentag(_, { width, height, viewBox }) {
        parser.pause();
        const size = [width, height].every(isRelative) && fittedSize(viewBox);
        if (!size) return;
        const tag = text.slice(parser.startIndex, parser.endIndex).replace(SIZE_ATTRIBUTES, '');
        const root = tag.replace(/<[\w:]+/, `$& ${size}`);
        sized = new TextEncoder().encode(text.slice(0, parser.startIndex) + root + text.slice(parser.endIndex));
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  return sized;
}

const SIZE_ATTRIBUTES = /\s(?:width|height)\s*=\s*(?:"[^"]*"|'[^']*')/g;

const isRelative = (length = 'auto') => /%|auto|em/.test(length);

function fittedSize(viewBox = ''): string | undefined {
  const [, , width, height] = viewBox
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (!(width > 0 && height > 0)) return undefined;
  const fitted = (side: number) => Math.max(1, Math.round((side * FILE_LIMITS.longestSide) / Math.max(width, height)));
  return `width="${fitted(width)}" height="${fitted(height)}"`;
}
