import { CksError } from '../../common/error.js';
import { mustBe } from '../../common/values.js';
import { library } from './problems.js';

/** In a browser this is its own decoder. Node's reads the quotation marks and € of Windows-1252 wrongly. */
export const loadDecoder = () => library('@exodus/bytes', import('@exodus/bytes/encoding-browser.js'));

export async function checkEncoding(label: string, path: string): Promise<void> {
  const name = (await loadDecoder()).normalizeEncoding(label);
  if (name && name !== 'replacement') return;
  throw mustBe('invalid-option', path, "an encoding such as 'windows-1252' or 'shift_jis'", label);
}

/** A byte-order mark overrules `encoding`, and is dropped. Every line ends with \n. */
export async function decodeText(bytes: Uint8Array, encoding = 'utf-8'): Promise<string> {
  const { getBOMEncoding, TextDecoder } = await loadDecoder();
  const name = getBOMEncoding(bytes) ?? encoding;
  const notText = (detail = '') =>
    new CksError(
      'not-utf8',
      `It is not ${name.toUpperCase()} text${detail}. Set the option "encoding", as to windows-1252 or utf-16le, ` +
        'or save it as UTF-8, which spreadsheets call "CSV UTF-8".',
    );
  let text: string;
  try {
    text = evenLineEnds(new TextDecoder(name, { fatal: true }).decode(bytes));
  } catch {
    throw notText();
  }
  // UTF-16 and binary data can be valid UTF-8, but no text holds this character.
  const nul = text.indexOf('\0');
  if (nul >= 0) throw notText(`: line ${text.slice(0, nul).split('\n').length} holds a NUL character`);
  return text;
}

/** As a browser does it: `encoding` overrules the one that the page declares. */
export async function decodeHtml(bytes: Uint8Array, encoding?: string): Promise<string> {
  const { getEncoding } = await library('encoding-sniffer', import('encoding-sniffer/sniffer'));
  return decodeText(bytes, encoding ?? getEncoding(bytes, { defaultEncoding: 'utf-8' }));
}

export const evenLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

export const isBlank = (text: string): boolean => !/\S/.test(text);
