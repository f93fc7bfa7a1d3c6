// TIFF for browsers, of which only Safari decodes it.
import { CksError } from '../../common/error.js';
import { checkLimit } from '../../common/limits.js';
import { library } from '../common/problems.js';

/** Each tag's default, then its other values that UTIF decodes. For any other it would give a blank or wrong picture. */
const DECODED = {
  t259: { about: 'compression', values: [1, 2, 3, 4, 5, 7, 8, 32773, 32946] },
  t262: { about: 'colour model', values: [2, 0, 1, 3, 5, 6] },
  t284: { about: 'arrangement of channels', values: [1] },
  t339: { about: 'kind of number', values: [1] },
};
const MOST_PIXELS = 250_000_000;

/** The first page. */
export async function decodeTiff(bytes: Uint8Array<ArrayBuffer>): Promise<{ image: ImageData; orientation: number }> {
  const { default: utif } = await library('utif2', import('utif2'));
  const { buffer } = new Uint8Array(bytes);
  const [page] = utif.decode(buffer);
  const tag = (name: string) => (page?.[name] as number[] | undefined)?.[0];
  const pixels = (tag('t256') ?? 0) * (tag('t257') ?? 0);
  if (pixels === 0) throw new Error('no page was found in it');
  checkLimit('It', pixels, 'pixels', MOST_PIXELS, 'Make it smaller.');
  for (const [name, { about, values }] of Object.entries(DECODED)) {
    if (values.includes(tag(name) ?? values[0])) continue;
    const remedy = 'Save it as JPEG or PNG, or read it with the command or in Node.';
    throw new CksError('unsupported', `This browser cannot decode a TIFF with its ${about}. ${remedy}`);
  }
  utif.decodeImage(buffer, page);
  const image = new ImageData(new Uint8ClampedArray(utif.toRGBA8(page)), page.width, page.height);
  return { image, orientation: tag('t274') ?? 1 };
}
