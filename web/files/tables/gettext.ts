// A gettext catalogue as a table with the columns msgid and msgstr.
import { CksError } from '../../common/error.js';
import { library } from '../common/problems.js';
import type { Reading } from '../common/source.js';
import { decodeText, isBlank } from '../common/text.js';
import { withChoices } from './choices.js';
import { describeColumns } from './columns.js';
import { Row } from './row.js';
import type { Table } from './table.js';

const HEADER = ['msgid', 'msgstr'];
const HEADER_BYTES = 8192;
/** A template has the word CHARSET here. */
const DECLARED_CHARSET = /^"Content-Type:.*charset=(?!CHARSET)([\w-]+)/m;

export async function parseCatalogue(bytes: Uint8Array, reading: Reading): Promise<Table> {
  const declared = DECLARED_CHARSET.exec(new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES)))?.[1];
  const text = await decodeText(bytes, reading.encoding ?? declared);
  const { parsePo } = await library('pofile-ts', import('pofile-ts'));
  // The library takes all up to the first blank line for the header, so it is given an empty one.
  const messages = parsePo(`msgid ""\nmsgstr ""\n\n${currentMessages(text)}`).items;
  if (messages.length === 0) throw new CksError('empty', 'It holds no messages.');

  const rows = messages.map(
    ({ msgid, msgstr }, at) => new Row([msgid, [...new Set(msgstr)].join('\n')], at + 1, 'message'),
  );
  const table = withChoices<Table>(
    { delimiter: ',', header: HEADER, rows, columns: describeColumns(rows, 2), skipped: [] },
    reading,
  );
  const [source, translation] = table.columns;
  const isTemplate = rows.every(({ cells }) => isBlank(cells[1]));
  const chosen = table.chosen;
  return { ...table, chosen: { id: chosen?.id ?? source, used: chosen?.used ?? [isTemplate ? source : translation] } };
}

/** Without the header, and the messages that are no longer used. */
const currentMessages = (text: string) =>
  text.replace(/^#~.*/gm, '').replace(/^msgid ""\s*\nmsgstr ".*\n(?:".*\n)*/m, '');
