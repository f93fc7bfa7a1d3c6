// For files that come without a name, such as a table of pairs or a glossary.
import { CksError } from '../../common/error.js';
import { describeFailure } from '../common/problems.js';
import { readSheets, type Sheet } from './workbook.js';

/** Of a zip archive, as .xlsx is, and of the container of .xls. */
const SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Undefined if the bytes are not a workbook's. */
export async function sheetsIfWorkbook(bytes: Uint8Array<ArrayBuffer>): Promise<Sheet[] | undefined> {
  if (!SIGNATURES.some((signature) => signature.every((byte, at) => bytes[at] === byte))) return undefined;
  return readSheets(bytes).catch((cause) => {
    const { code, message } = describeFailure('', cause);
    throw new CksError(code, message, { cause });
  });
}
