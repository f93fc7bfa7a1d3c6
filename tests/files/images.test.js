import assert from 'node:assert/strict';
import { test } from 'node:test';
import { match } from 'convex-kernelized-sorting';
import { readSet } from 'convex-kernelized-sorting/files';
import { range, shuffler } from 'd3-array';
import { randomLcg } from 'd3-random';
import sharp from 'sharp';
import { tsImport } from 'tsx/esm/api';
import { codesOf, describePicture, filesOf, pictureCases } from './support/make.js';
import { assertAwkwardPictures, HEIC_FLAG } from './support/pictures.js';

test('decodes every format upright and shrunk, and names what it leaves out', async () => {
  const { files, expected } = await pictureCases();
  const cut = files['b.jpg'].subarray(0, -500);
  const result = await readSet(filesOf({ ...files, 'cut.jpg': cut, 'notes.txt': 'text', 'layers.PSD': 'x' }));
  assert.deepEqual(result.set.images.map(describePicture), expected);
  assert.deepEqual(codesOf(result), {
    'cut.jpg': 'unreadable',
    'notes.txt': 'other-kind',
    'layers.PSD': 'unsupported',
  });
});

test('leaves the pixels of small images untouched, and gives grey ones four channels', async () => {
  const png = (pixels, channels) => sharp(Buffer.from(pixels), { raw: { width: 2, height: 1, channels } });
  const rgba = [1, 2, 3, 255, 200, 100, 50, 128];
  const { set } = await readSet(
    filesOf({
      'a.png': await png(rgba, 4).png().toBuffer(),
      'b.png': await png([9, 90], 1).toColourspace('b-w').png().toBuffer(),
    }),
  );
  assert.deepEqual(
    set.images.map(({ data }) => [...data]),
    [rgba, [9, 9, 9, 255, 90, 90, 90, 255]],
  );
});

test('decodes BMP, TIFF, turned WebP, CMYK, gamma, profiles and unsized SVG', () =>
  assertAwkwardPictures((files) => readSet(filesOf(files))));

test('decodes HEIC, whatever it is named', async () => {
  const { set } = await readSet(filesOf({ 'a.HEIC': HEIC_FLAG, 'b.jpg': HEIC_FLAG }));
  assert.deepEqual(set.images.map(describePicture), ['32×16 red blue', '32×16 red blue']);
});

test('tells white shapes on a transparent ground apart, read from files or given as pixels', async () => {
  const random = randomLcg(0.3);
  const boxes = range(30).map(() => [0, 0, 12, 12].map((least) => least + Math.floor(12 * random())));
  const icon = ([left, top, right, bottom], shade) => {
    const isInside = (x, y) => x >= left && x <= right && y >= top && y <= bottom;
    const pixels = range(24 * 24).map((at) => (isInside(at % 24, at / 24) ? [shade, shade, shade, 255] : [0, 0, 0, 0]));
    return { width: 24, height: 24, data: Uint8Array.from(pixels.flat()) };
  };
  const png = ({ data }) =>
    sharp(data, { raw: { width: 24, height: 24, channels: 4 } })
      .png()
      .toBuffer();
  const white = boxes.map((box) => icon(box, 255));
  const files = await Promise.all(white.map(async (each, item) => new File([await png(each)], `${item}.png`)));
  const order = shuffler(random)(range(30));
  const { set } = await readSet(files);
  assert.deepEqual([...set.images[0].data.slice(-4 * 24).slice(0, 4)], [0, 0, 0, 255]);
  for (const [a, shade] of [
    [set, 250],
    [{ images: white }, 0],
  ]) {
    const { pairs } = await match(a, { images: order.map((item) => icon(boxes[item], shade)) });
    assert.deepEqual(
      pairs.map(({ b }) => order[b]),
      range(30),
    );
  }
  assert.equal(white[0].data.at(-4 * 24 + 3), 0, "the caller's pixels are untouched");
});

test('the turn that browsers are given agrees with sharp in all eight EXIF orientations', async () => {
  const { orient } = await tsImport('../../web/files/images/orient.ts', import.meta.url);
  const picture = { width: 3, height: 2, data: Uint8ClampedArray.from(range(24), (k) => (k % 4 === 3 ? 255 : 10 * k)) };
  for (const orientation of range(1, 9)) {
    const raw = { width: 3, height: 2, channels: 4 };
    const file = await sharp(picture.data, { raw }).withMetadata({ orientation }).png().toBuffer();
    const { data, info } = await sharp(file).autoOrient().raw().toBuffer({ resolveWithObject: true });
    const turned = orient(picture, orientation);
    assert.deepEqual([turned.width, ...turned.data], [info.width, ...data], `orientation ${orientation}`);
  }
});
