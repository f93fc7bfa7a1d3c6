import { listArchive, loadZip } from '../common/archive.js';
import { library } from '../common/problems.js';

/** Elements that only wrap text, and that mammoth would drop with it: simple fields, ruby, and changes of direction. */
const WRAPPERS = /<\/?w:(?:fldSimple|ruby|rubyBase|dir|bdo)(?:\s+[\w:]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*\/?>/g;

export async function docxToHtml(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const unwrapped = await unwrapText(bytes);
  const { default: mammoth } = await library('mammoth', import('mammoth'));
  // Its Node build reads the first key, and its browser build the second.
  const input = { buffer: unwrapped, arrayBuffer: unwrapped.buffer };
  // Unlike mammoth's raw text, its HTML keeps line breaks and footnotes. Pictures are left unread.
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  return (await mammoth.convertToHtml(input, { convertImage })).value;
}

/** A copy without the wrappers, if there are any. Listing it also refuses a size that mammoth would try to unpack. */
async function unwrapText(docx: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const parts = (await listArchive(new Blob([docx]))).filter(({ name }) => /\.(xml|rels)$/i.test(name));
  const changed = new Map<string, Uint8Array>();
  for (const { name, bytes } of parts.filter(({ name }) => /(document|notes)\d*\.xml$/i.test(name))) {
    const xml = new TextDecoder().decode(await bytes());
    const plain = xml.replace(WRAPPERS, '');
    if (plain !== xml) changed.set(name, new TextEncoder().encode(plain));
  }
  if (changed.size === 0) return docx;

  const zip = await loadZip();
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter(), { level: 0, useWebWorkers: false });
  for (const { name, bytes } of parts) {
    await writer.add(name, new zip.Uint8ArrayReader(changed.get(name) ?? (await bytes())));
  }
  return new Uint8Array(await writer.close());
}
