// Files for tests to read.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import sharp from 'sharp';

export const filesOf = (contents) => Object.entries(contents).map(([name, data]) => new File([data], name));

export const zipOf = (contents) =>
  zipSync(Object.fromEntries(Object.entries(contents).map(([name, data]) => [name, Buffer.from(data)])));

/** A folder that is removed when the test ends. */
export async function folderOf(test, contents) {
  const folder = await mkdtemp(join(tmpdir(), 'cks-files-'));
  test.after(() => rm(folder, { recursive: true }));
  for (const [name, data] of Object.entries(contents)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), data);
  }
  return folder;
}

export const codesOf = ({ skipped }) => Object.fromEntries(skipped.map(({ name, code }) => [name, code]));

const HELVETICA = '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>';

/** A Japanese font that names a character map instead of embedding one. */
export const JAPANESE_FONT =
  '<< /Type /Font /Subtype /Type0 /BaseFont /HeiseiMin-W3 /Encoding /90ms-RKSJ-H /DescendantFonts [<< /Type /Font ' +
  '/Subtype /CIDFontType0 /BaseFont /HeiseiMin-W3 /FontDescriptor << /FontName /HeiseiMin-W3 /Flags 4 >> ' +
  '/CIDSystemInfo << /Registry (Adobe) /Ordering (Japan1) /Supplement 2 >> >>] >>';

/** A page for each text. */
export const pdfOf = (texts, font = HELVETICA) =>
  pdfDrawing(
    texts.map((text) => `20 100 Td (${text}) Tj`),
    font,
  );

/** A page for each string of text operators. The font may refer to the object `extra` as EXTRA. */
export function pdfDrawing(texts, font = HELVETICA, extra = 'null', annotations = '') {
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${texts.length} /Kids [${texts.map((_, page) => `${4 + 2 * page} 0 R`).join(' ')}] >>`,
    font.replace('EXTRA', `${4 + 2 * texts.length} 0 R`),
    ...texts.flatMap((text, page) => {
      const stream = `BT /F 12 Tf ${text} ET`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 200] /Resources << /Font << /F 3 0 R >> >> /Annots [${annotations}] /Contents ${5 + 2 * page} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
    extra,
  ];
  let body = '%PDF-1.4\n';
  let index = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [position, object] of objects.entries()) {
    index += `${String(body.length).padStart(10, '0')} 00000 n \n`;
    body += `${position + 1} 0 obj\n${object}\nendobj\n`;
  }
  return `${body}${index}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${body.length}\n%%EOF`;
}

export function docxOf(paragraphs) {
  const runs = (text) => `<w:t>${text.replaceAll('\n', '</w:t><w:br/><w:t>')}</w:t>`;
  return docxWithBody(paragraphs.map((text) => `<w:p><w:r>${runs(text)}</w:r></w:p>`).join(''));
}

export function docxWithBody(body, styles = '') {
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  return zipOf({
    'word/document.xml': `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles xmlns:w="${namespace}">${styles}</w:styles>`,
  });
}

/** Red on the left and blue on the right. */
export const flagSvg = (width, height) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">` +
  '<rect width="100%" height="100%" fill="blue"/><rect width="50%" height="100%" fill="red"/></svg>';

const flag = (width, height) => sharp(Buffer.from(flagSvg(width, height)));

/** One of every format, and what `describePicture` should say of each. */
export async function pictureCases() {
  const files = {
    'a.PNG': await flag(20, 10).png().toBuffer(),
    'b.jpg': await flag(800, 400).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
    'c.webp': await flag(320, 320).webp().toBuffer(),
    'd.gif': await flag(30, 30).gif().toBuffer(),
    'e.svg': flagSvg(640, 160),
    'f.avif': await flag(40, 20).avif().toBuffer(),
  };
  const expected = [
    '20×10 red blue',
    '80×160 red red',
    '160×160 red blue',
    '30×30 red blue',
    '160×40 red blue',
    '40×20 red blue',
  ];
  return { files, expected };
}

/** Its size, and the colours of its two top corners. */
export function describePicture({ width, height, data }) {
  const colour = (x) => (data[4 * x] > 200 ? 'red' : data[4 * x + 2] > 200 ? 'blue' : 'other');
  return `${width}×${height} ${colour(0)} ${colour(width - 1)}`;
}

/** A result without the account of how its tables were read. */
export const withoutTables = ({ tables: _, columns: __, ...result }) => result;
