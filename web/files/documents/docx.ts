import { listArchive, loadZip } from '../common/archive.js';
import { library } from '../common/problems.js';

/** Elements that only wrap text, and that mammoth would drop with it: simple fields, ruby, and changes of direction. */
const WRAPPERS = /<\/?w:(?:fldSimple|ruby|rubyBase|dir|bdo)(?:\s+[\w:]+\s*=\s*(?:"[^"]*"|'[^']*'))*\s*\/?>/g;
/** Of these mammoth knows only the plain line break, and would join the words around the others. */
const BREAKS = /<w:(?:br\s[^>]*|cr\s*|ptab\s[^>]*)\/>/g;
const VANISH = /<w:vanish(?![^>]*"(?:0|false|off)")[\s/>]/;

export async function docxToHtml(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const shown = await asShown(bytes);
  const { default: mammoth } = await library('mammoth', import('mammoth'));
  // Its Node build reads the first key, and its browser build the second.
  const input = { buffer: shown, arrayBuffer: shown.buffer };
  // Unlike mammoth's raw text, its HTML keeps line breaks and footnotes. Pictures are left unread.
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  return (await mammoth.convertToHtml(input, { convertImage })).value;
}

/** A copy in which mammoth finds what Word shows. Listing it also refuses a size that mammoth would try to unpack. */
async function asShown(docx: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const parts = (await listArchive(new Blob([docx]))).filter(({ name }) => /\.(xml|rels)$/i.test(name));
  const styles = new TextDecoder().decode(await parts.find(({ name }) => name === 'word/styles.xml')?.bytes());
  const changed = new Map<string, Uint8Array>();
  for (const { name, bytes } of parts.filter(({ name }) => /(document|notes)\d*\.xml$/i.test(name))) {
    const xml = new TextDecoder().decode(await bytes());
    const plain = withoutHidden(xml, styles).replace(WRAPPERS, '').replace(BREAKS, '<w:br/>');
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

/** A run of text is hidden by its own format, by its style or by its paragraph's. */
function withoutHidden(xml: string, styles: string): string {
  const hiding = styles.split('<w:style ').filter((style) => VANISH.test(style));
  const hidden = new Set(hiding.map((style) => /w:styleId="([^"]*)"/.exec(style)?.[1]));
  let [inParagraph, inRun] = [false, false];
  return xml.replace(/<w:(p|r|pStyle|rStyle|vanish)\b[^>]*>|<w:t\b[^>]*>[^<]*<\/w:t>/g, (element, tag) => {
    const hasHiddenStyle = tag?.endsWith('Style') && hidden.has(/w:val="([^"]*)"/.exec(element)?.[1]);
    if (tag === 'p' || tag === 'pStyle') inParagraph = hasHiddenStyle;
    else if (tag === 'vanish') inRun = VANISH.test(element);
    else if (tag) inRun = inParagraph || hasHiddenStyle;
    return inRun && !tag ? '' : element;
  });
}
