import { CksError } from '../common/error.js';
import { formatOf } from './common/formats.js';
import type { ReadOptions, ReadResult } from './common/types.js';
import { uniteTables } from './groups/unite-tables.js';
import { readSet } from './read-set.js';
import { isTableFormat } from './tables/read-table-file.js';

/**
 * As `readSet`, for `group`. Empty rows are kept, a table of numbers is records, and in the set the columns of several
 * tables are made one wherever they correspond, whatever their headings.
 */
export async function readList(source: string | Iterable<string | File>, options?: ReadOptions): Promise<ReadResult> {
  const inputs = typeof source === 'object' && source?.[Symbol.iterator] ? [...source] : source;
  const read = (choices?: ReadOptions) => readSet(inputs, { keepEmpty: true, ...options, ...choices });
  let input = await read();
  if ('vectors' in input.set && input.tables && !options?.as) input = await read({ as: 'records' });
  if (input.columns) refuseLostTables(input);
  if (!('records' in input.set) || !input.files) return input;
  const { signal, onProgress } = options ?? {};
  return { ...input, set: { records: await uniteTables(input.set.records, input.files, { signal, onProgress }) } };
}

/** A merged list that lacked a whole table would look complete. */
function refuseLostTables({ skipped }: ReadResult): void {
  const lost = skipped.find(
    ({ name, code }) => !['empty', 'hidden'].includes(code) && isTableFormat(formatOf(name) ?? ''),
  );
  if (lost) throw new CksError(lost.code, `${lost.name} cannot be read. ${lost.message}`, { argument: 'source' });
}
