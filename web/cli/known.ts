import { type PairNames, type ParsedPairs, type ParseOptions, parsePairs } from '../files/index.js';
import { openFile } from './open-file.js';
import { counted, tell, warnOfEach } from './terminal.js';
import { blame } from './wording.js';

export async function readKnown(
  path: string,
  names: PairNames,
  options: ParseOptions,
): Promise<Omit<ParsedPairs, 'unplaced'>> {
  const file = await openFile(path, 'Give --known the path of a table of pairs.');
  const { known, forbidden, unplaced } = await parsePairs(file, names, options).catch(blame(path));
  warnOfEach(
    path,
    unplaced.map(({ row, message }) => `skipped row ${row}: ${message}`),
  );
  const placed = known.length + forbidden.length;
  // Today's files need not hold any of the rows that were decided before.
  if (placed === 0 && unplaced.length > 0) tell(`warning: ${path}: No row fits these sets, so none is used.`);
  else if (placed === 0) tell(`warning: ${path} holds no decisions.`);
  else tell(`${path}: ${counted(known.length, 'known row')}, ${counted(forbidden.length, 'forbidden pair')}`);
  return { known, forbidden };
}
