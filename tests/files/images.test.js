import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readSet } from 'convex-kernelized-sorting/files';
import sharp from 'sharp';
import { codesOf, describePicture, filesOf, pictureCases } from './support/make.js';

test('decodes every format upright and shrunk, and names what it leaves out', async () => {
  const { files, expected } = await pictureCases();
  const cut = files['b.jpg'].subarray(0, -500);
  const result = await readSet(filesOf({ ...files, 'cut.jpg': cut, 'notes.txt': 'text', 'phone.HEIC': 'x' }));
  assert.deepEqual(result.set.images.map(describePicture), expected);
  assert.deepEqual(codesOf(result), {
    'cut.jpg': 'unreadable',
    'notes.txt': 'other-kind',
    'phone.HEIC': 'unsupported',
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
