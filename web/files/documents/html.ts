import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';

const tags = (names: string) => new Set(names.split(' '));

const UNSEEN = tags('title script style template noscript iframe desc metadata datalist rt rp');
const CELLS = tags('td th option button textarea text');
const BLOCKS = tags(
  'address article aside blockquote caption center dd details dialog div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hgroup hr legend li main menu nav ol p pre section summary table tr ul',
);
const HIDING_STYLE = /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i;
const DISPLAY = /^(?:.*;)?\s*display\s*:\s*([a-z-]+)/is;
const BLOCK_DISPLAYS = tags('block flow-root list-item flex grid table table-row table-caption');
/** Each child of these is a box of its own, whatever its tag. */
const BOXING_DISPLAYS = tags('flex grid inline-flex inline-grid');
const CHUNK_LENGTH = 100_000;

interface OpenElement {
  /** What parts its text from the text around it. */
  boundary: string;
  boxesChildren: boolean;
}

function open(tag: string, style: string, parent?: OpenElement): OpenElement {
  const display = DISPLAY.exec(style)?.[1].toLowerCase() ?? '';
  const isBlock = BLOCKS.has(tag) || BLOCK_DISPLAYS.has(display);
  const isCell = CELLS.has(tag) || display === 'table-cell' || parent?.boxesChildren;
  return { boundary: isBlock ? '\n\n' : isCell ? ' ' : '', boxesChildren: BOXING_DISPLAYS.has(display) };
}

/**
 * The text that a reader of the page sees, with a blank line between blocks. Style sheets are not applied, and the
 * readings above ruby text are left out, so that its words stay whole.
 */
export async function visibleText(html: string, pace: Pace): Promise<string> {
  const { Parser } = await library('htmlparser2', import('htmlparser2'));
  const parts: string[] = [];
  const elements: OpenElement[] = [];
  let unseenDepth = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        // A collapsed section opens as soon as the reader searches it.
        const isHidden = 'hidden' in attributes && attributes.hidden.toLowerCase() !== 'until-found';
        const hides = UNSEEN.has(tag) || isHidden || HIDING_STYLE.test(attributes.style ?? '');
        if (hides || unseenDepth > 0) unseenDepth++;
        else {
          const element = open(tag, attributes.style ?? '', elements.at(-1));
          elements.push(element);
          parts.push(tag === 'br' ? '\n' : element.boundary);
        }
      },
      ontext(text) {
        if (unseenDepth === 0) parts.push(text.replace(/\s+/g, ' '));
      },
      onclosetag() {
        if (unseenDepth > 0) unseenDepth--;
        else parts.push(elements.pop()?.boundary ?? '');
      },
    },
    { recognizeSelfClosing: true },
  );
  for (let start = 0; start < html.length; start += CHUNK_LENGTH) {
    parser.write(html.slice(start, start + CHUNK_LENGTH));
    await pace();
  }
  parser.end();
  return parts
    .join('')
    .replace(/ +/g, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
