import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { chromium } from '../browser/browsers.js';
import {
  codesOf,
  describePicture,
  docxOf,
  flagSvg,
  folderOf,
  JAPANESE_FONT,
  pdfOf,
  pictureCases,
  zipOf,
} from './support/make.js';
import { assertAwkwardPictures, HEIC_FLAG } from './support/pictures.js';

import { npyOf, xlsxOf } from './support/tables.js';

const ORIGIN = 'http://localhost';

const bundle = (contents) =>
  build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: '/',
    write: false,
    metafile: true,
  });

test('importing match pulls in no reader', async () => {
  const { metafile } = await bundle("export * from 'convex-kernelized-sorting';");
  assert.deepEqual(Object.keys(metafile.inputs).sort(), ['<stdin>', 'dist/browser.js', 'dist/embedded.js']);
});

test('with only the decoder installed, text is read and an image asks for sharp', async (t) => {
  const folder = await folderOf(t, { 'a.txt': 'text', 'b.svg': flagSvg(2, 2), 'package.json': '{"type":"module"}' });
  await cp('dist', join(folder, 'dist'), { recursive: true });
  await cp('node_modules/@exodus', join(folder, 'node_modules/@exodus'), { recursive: true });
  const script = `const { readSet } = await import('./dist/files-node.js');
    console.log((await readSet('a.txt')).names[0], await readSet('b.svg').catch((error) => error.message));`;
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: folder });
  assert.match(String(output), /^a\.txt .*npm install sharp/);
});

test('a plain bundle reads every format in a browser', { skip: chromium.skip }, async (t) => {
  const { outputFiles } = await bundle("export * from 'convex-kernelized-sorting/files';");
  const browser = await chromium.launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  const strayRequests = [];
  await page.route('**', (route) => {
    const url = route.request().url();
    const file = outputFiles.find(({ path }) => url === ORIGIN + path);
    if (file) return route.fulfill({ contentType: 'text/javascript', body: file.text });
    if (url !== `${ORIGIN}/`) strayRequests.push(url);
    return route.fulfill({ contentType: 'text/html', body: '' });
  });
  await page.goto(ORIGIN);
  const read = (contents) =>
    page.evaluate(
      async (entries) => {
        const { readSet } = await import('/stdin.js');
        return readSet(entries.map(([name, bytes]) => new File([new Uint8Array(bytes)], name)));
      },
      Object.entries(contents).map(([name, data]) => [name, [...Buffer.from(data)]]),
    );

  const archive = zipOf({
    'a.pdf': pdfOf(['pdf']),
    'b.docx': docxOf(['docx']),
    'b.pdf': pdfOf(['\\211\\324'], JAPANESE_FONT),
    'c.html': '<p>html',
    'd.csv': 'text\ncsv',
  });
  assert.deepEqual((await read({ 'all.zip': archive })).set.documents, ['pdf', 'docx', '花', 'html', 'csv']);

  const notes = Array.from({ length: 4000 }, (_, row) => [`Note ${row} `.repeat(20).trim()]);
  const tables = await read({
    'a.xlsx': xlsxOf({ Notes: [['text'], ...notes] }),
    'b.po': 'msgid "a"\nmsgstr "po"',
    'c.html': Buffer.from('<meta charset="windows-1252">\x80', 'latin1'),
    'd.txt': Buffer.from('\ufeffwide', 'utf16le'),
  });
  assert.deepEqual(tables.set.documents, [...notes.flat(), 'po', '€', 'wide']);
  assert.deepEqual([...(await read({ 'a.npy': npyOf('<f4', [2], [0.5, 2]) })).set.vectors.data], [0.5, 2]);

  const { files, expected } = await pictureCases();
  const pictures = await read({ ...files, 'broken.png': 'text', 'cut.jpg': files['b.jpg'].subarray(0, -500) });
  assert.deepEqual(pictures.set.images.map(describePicture), expected);
  assert.deepEqual(codesOf(pictures), { 'broken.png': 'unreadable', 'cut.jpg': 'unreadable' });
  await assertAwkwardPictures(read);
  const phone = await read({ 'a.png': files['a.PNG'], 'b.heic': HEIC_FLAG });
  assert.match(phone.skipped[0].message, /cannot decode HEIC\. Save it as JPEG/);
  assert.deepEqual(await page.evaluate(() => Object.keys(globalThis).filter((name) => /pdfjs/.test(name))), []);
  assert.deepEqual(strayRequests, []);
});
