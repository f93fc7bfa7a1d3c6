import { listArchive } from '../common/archive.js';
import { library } from '../common/problems.js';

export async function docxToHtml(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // A .docx is an archive, and mammoth would unpack one of any size.
  await listArchive(new Blob([bytes]));
  const { default: mammoth } = await library('mammoth', import('mammoth'));
  // Its Node build reads the first key, and its browser build the second.
  const input = { buffer: bytes, arrayBuffer: bytes.buffer };
  // Unlike mammoth's raw text, its HTML keeps line breaks and footnotes. Pictures are left unread.
  const convertImage = mammoth.images.imgElement(async () => ({ src: '' }));
  return (await mammoth.convertToHtml(input, { convertImage })).value;
}
