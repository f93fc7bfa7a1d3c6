// Writes the result of align(). These formats are stored, so none of them may change within its version.
import { CksError } from '../common/error.js';
import { refusal } from '../common/mention.js';
import { oneOf, readSettings, rule } from '../common/rules.js';
import { isRecord, mustBe } from '../common/values.js';
import { joinSentences } from '../sentences/join.js';
import type { AlignResult } from '../sentences/types.js';
import { SIDES } from './pairs/cells.js';
import { isSure, LANGUAGE_RULES, readLanguages, writeTmx } from './pairs/tmx.js';
import type { OutputColumn } from './writing/columns.js';
import { writeCsv } from './writing/csv.js';
import { aboutSheet, sheetOf, writeSheets } from './writing/workbook.js';

/** For each document, the names of its two texts. */
type DocumentNames = { a: string; b: string }[];

const FORMAT = { format: 'cks-links', version: 1 };
const COLUMNS: OutputColumn<ReturnType<typeof listLinks>[number]>[] = [
  { heading: 'a', cell: ({ texts }) => texts.a },
  { heading: 'b', cell: ({ texts }) => texts.b },
  { heading: 'confidence', cell: ({ confidence }) => confidence, holds: 'confidence' },
  { heading: 'document_a', cell: ({ names }) => names.a },
  { heading: 'document_b', cell: ({ names }) => names.b },
  { heading: 'reliable', cell: ({ reliable }) => (reliable ? 'yes' : 'no') },
];

const namesRule = rule<DocumentNames>(
  'an array with { a: name, b: name } for each document',
  (value) =>
    Array.isArray(value) &&
    value.every((each) => isRecord(each) && SIDES.every((side) => typeof each[side] === 'string')),
);

/** Writes every link with its texts, as CSV (the default), or the whole result as JSON. */
export async function formatLinks(
  result: AlignResult,
  options?: { names?: DocumentNames; format?: 'csv' | 'json' },
): Promise<string> {
  const rules = { names: namesRule, format: oneOf('csv', 'json') };
  const { names, format } = readSettings(options, 'options', rules, 'formatLinks()');
  if (format === 'json') return `${JSON.stringify({ ...FORMAT, documents: nameDocuments(result, names) })}\n`;
  return writeCsv(listLinks(result, names), COLUMNS);
}

/** Writes the table of `formatLinks` as the bytes of an .xlsx file. */
export async function formatLinksWorkbook(
  result: AlignResult,
  options?: { names?: DocumentNames },
): Promise<Uint8Array<ArrayBuffer>> {
  const { names } = readSettings(options, 'options', { names: namesRule }, 'formatLinksWorkbook()');
  return writeSheets([sheetOf('links', listLinks(result, names), COLUMNS), aboutSheet(FORMAT)]);
}

/** Writes the sure links of the reliable documents as a translation memory in TMX 1.4, with `a` as the source. */
export async function formatLinksTmx(
  result: AlignResult,
  options: { languageA: string; languageB: string; names?: DocumentNames },
): Promise<string> {
  const rules = { names: namesRule, ...LANGUAGE_RULES };
  const { names, ...given } = readSettings(options, 'options', rules, 'formatLinksTmx()');
  if (!given.languageA || !given.languageB) {
    const path = given.languageA ? 'options.languageB' : 'options.languageA';
    throw refusal(
      'invalid-option',
      path,
      "is missing. A translation memory needs both languages, such as 'en' and 'de'.",
    );
  }
  const languages = readLanguages(given);
  const links = listLinks(result, names);
  if (links.length > 0 && !links.some(({ reliable }) => reliable)) {
    throw new CksError('unreliable', 'The result is not reliable, so it makes no translation memory.');
  }
  const units = links.filter((link) => link.reliable && isSure(link) && link.texts.a && link.texts.b);
  return writeTmx(units, languages, { segtype: 'sentence', format: FORMAT.format });
}

function nameDocuments(result: AlignResult, names?: DocumentNames) {
  if (!Array.isArray(result?.documents)) throw mustBe('invalid-input', 'result', 'what align() returned', result);
  const { documents } = result;
  if (names && names.length !== documents.length) {
    throw mustBe('invalid-option', 'options.names', `as long as the result's ${documents.length} documents`, names);
  }
  return documents.map((document, index) => ({
    names: names?.[index] ?? { a: `document ${index + 1}`, b: `document ${index + 1}` },
    ...document,
  }));
}

function listLinks(result: AlignResult, given?: DocumentNames) {
  return nameDocuments(result, given).flatMap((document) =>
    document.links.map((link) => {
      const [a, b] = SIDES.map((side) => joinSentences(link[side].map((sentence) => document[side][sentence])));
      return { texts: { a, b }, confidence: link.confidence, names: document.names, reliable: document.reliable };
    }),
  );
}
