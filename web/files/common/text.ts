import { CksError } from '../../common/error.js';

const notUtf8 = () =>
  new CksError(
    'not-utf8',
    'It is not UTF-8 text. Save it again with the encoding UTF-8, which spreadsheets call "CSV UTF-8".',
  );

/** Drops any byte-order mark, and ends every line with \n. */
export function decodeText(bytes: Uint8Array): string {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8();
  }
  // UTF-16 and binary data can be valid UTF-8, but no text holds this character.
  if (text.includes('\0')) throw notUtf8();
  return evenLineEnds(text);
}

export const evenLineEnds = (text: string): string => text.replace(/\r\n?/g, '\n');

export const isBlank = (text: string): boolean => !/\S/.test(text);
