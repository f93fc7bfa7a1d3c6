// A gettext catalogue as a table with the columns msgid and msgstr.
import { CksError } from '../../common/error.js';
import { library } from '../common/problems.js';
import type { Reading } from '../common/source.js';
import { decodeText, isBlank, loadDecoder } from '../common/text.js';
import { type ChosenTable, withChoices } from './choices.js';
import { describeColumns } from './columns.js';
import { Row } from './row.js';

const HEADER_BYTES = 8192;
/** A template has the word CHARSET here. */
const DECLARED_CHARSET = /"Content-Type:.*charset=(?!CHARSET)([\w-]+)/;
/** gettext's names for the encodings that the web calls otherwise. */
const CHARSETS: Record<string, string> = {
  CP932: 'shift_jis',
  CP936: 'gbk',
  CP949: 'euc-kr',
  CP950: 'big5',
  CP874: 'tis-620',
};
/** A run of bytes in octal or hexadecimal, or any other escape. */
const ESCAPES = /((?:\\[0-3]?[0-7]{1,2}|\\x[\da-f]{1,2})+)|\\./gi;

export async function parseCatalogue(bytes: Uint8Array, reading: Reading): Promise<ChosenTable> {
  const declared = DECLARED_CHARSET.exec(new TextDecoder().decode(bytes.subarray(0, HEADER_BYTES)))?.[1] ?? 'utf-8';
  const encoding = reading.encoding ?? CHARSETS[declared.toUpperCase()] ?? declared;
  const text = await decodeEscapes(await decodeText(bytes, encoding), encoding);
  const { parsePo } = await library('pofile-ts', import('pofile-ts'));
  // The library takes all up to the first blank line for the header, so it is given an empty one.
  const messages = parsePo(`msgid ""\nmsgstr ""\n\n${text.replace(/^#~.*/gm, '')}`).items.filter(({ msgid }) => msgid);
  if (messages.length === 0) throw new CksError('empty', 'It holds no messages.');

  const rows = messages.map(
    ({ msgid, msgstr }, at) => new Row([msgid, [...new Set(msgstr)].join('\n')], at + 1, 'message'),
  );
  const isTemplate = rows.every(({ cells }) => isBlank(cells[1]));
  const column = reading.column ?? (reading.columns ? undefined : isTemplate ? 'msgid' : 'msgstr');
  const table = withChoices(
    { hasHeader: true, rows, columns: describeColumns(rows, ['msgid', 'msgstr']), skipped: [] },
    { ...reading, column, idColumn: reading.idColumn ?? 'msgid' },
  );
  // A fuzzy translation is a guess, often for another message. Its source is sound.
  const isGuess = ({ number }: Row) => messages[number - 1].flags.fuzzy && table.used.some(({ index }) => index === 1);
  const skipped = rows.filter(isGuess).map((row) => row.skip('Its translation is marked as fuzzy.'));
  return { ...table, rows: rows.filter((row) => !isGuess(row)), skipped };
}

/** The library would take each escaped byte for a character, and two strings on one line for one. */
async function decodeEscapes(text: string, encoding: string): Promise<string> {
  const decoder = new (await loadDecoder()).TextDecoder(encoding);
  const byteOf = (code: string) => (/^x/i.test(code) ? Number(`0${code}`) : Number.parseInt(code, 8));
  const decode = (run: string) => decoder.decode(Uint8Array.from(run.split('\\').slice(1), byteOf));
  const strings = /"((?:[^"\\\n]|\\.)*)"\s*/g;
  return text.replace(/^(msg\S+[ \t]+)?("(?:[^"\\\n]|\\.)*"\s*)+$/gm, (lines: string, keyword = '') => {
    const joined = lines.slice(keyword.length).replace(strings, '$1');
    const plain = joined.replace(ESCAPES, (other, run) => (run ? JSON.stringify(decode(run)).slice(1, -1) : other));
    return `${keyword}"${plain}"${/\s*$/.exec(lines)}`;
  });
}
