import { CksError } from '../common/error.js';
import type { PairNames, ParsedPairs, ParseOptions } from '../files/index.js';
import { placeRows } from '../files/pairs/parse.js';
import { openFile } from './open-file.js';
import { counted, tell, warnOfEach } from './terminal.js';
import { blame } from './wording.js';

export async function readKnown(
  path: string,
  names: PairNames,
  options: ParseOptions,
): Promise<Omit<ParsedPairs, 'unplaced'>> {
  const file = await openFile(path, 'Give --known the path of a table of pairs.');
  const { known, forbidden, unplaced, namesAny } = await placeRows(file, names, options).catch(blame(path));
  warnOfEach(
    path,
    unplaced.map(({ row, message }) => `skipped row ${row}: ${message}`),
  );
  if (!namesAny && unplaced.length > 0) {
    throw new CksError('invalid-input', `${path}: No row fits either set. Give the sets that the table was made from.`);
  }
  if (known.length + forbidden.length + unplaced.length === 0) tell(`warning: ${path} holds no decisions.`);
  else tell(`${path}: ${counted(known.length, 'known row')}, ${counted(forbidden.length, 'forbidden pair')}`);
  return { known, forbidden };
}
