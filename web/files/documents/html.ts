import { library } from '../common/problems.js';
import type { Pace } from '../common/source.js';

const tags = (names: string) => new Set(names.split(' '));

const UNSEEN = tags('title script style template noscript iframe desc metadata datalist');
const CELLS = tags('td th option button');
const BLOCKS = tags(
  'address article aside blockquote caption dd details div dl dt fieldset figcaption figure footer form ' +
    'h1 h2 h3 h4 h5 h6 header hr li main nav ol p pre section summary table tr ul',
);
const HIDING_STYLE = /(^|;)\s*(display\s*:\s*none|visibility\s*:\s*hidden)/i;
const CHUNK_LENGTH = 100_000;

const boundary = (tag: string) => (BLOCKS.has(tag) ? '\n\n' : CELLS.has(tag) ? ' ' : '');

/** The text that a reader of the page sees, with a blank line between blocks. Style sheets are not applied. */
export async function visibleText(html: string, pace: Pace): Promise<string> {
  const { Parser } = await library('htmlparser2', import('htmlparser2'));
  const parts: string[] = [];
  let unseenDepth = 0;
  const parser = new Parser(
    {
      onopentag(tag, attributes) {
        const hides = UNSEEN.has(tag) || 'hidden' in attributes || HIDING_STYLE.test(attributes.style ?? '');
        if (hides || unseenDepth > 0) unseenDepth++;
        else parts.push(tag === 'br' ? '\n' : boundary(tag));
      },
      ontext(text) {
        if (unseenDepth === 0) parts.push(text.replace(/\s+/g, ' '));
      },
      onclosetag(tag) {
        if (unseenDepth > 0) unseenDepth--;
        else parts.push(boundary(tag));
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
