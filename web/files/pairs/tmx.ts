import { CksError } from '../../common/error.js';
import { mention, refusal } from '../../common/mention.js';
import { readSetting, readSettings, rule } from '../../common/rules.js';
import { mustBe } from '../../common/values.js';
import type { PairNames } from '../common/types.js';
import { SIDES } from './cells.js';
import { checkCovers, setsRule } from './joined.js';
import { namePair } from './list.js';
import type { ListedPair, PairedSets } from './types.js';

/** The package's version, which a test compares it with. */
const TOOL_VERSION = '0.2.0';
const UNDETERMINED = 'und';
const LANGUAGE_TAG = /^([a-z]{2,3}|[ix](?=-))(-[a-z\d]{1,8})*$/i;
/** XML 1.0 has no way to write these. */
const NOT_IN_XML = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
/** A carriage return that is not escaped is read as a line feed. */
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '\r': '&#13;' };

const languageRule = rule<string>(
  "a language code, such as 'en' or 'pt-BR'",
  (value) => typeof value === 'string' && LANGUAGE_TAG.test(value),
);

export const LANGUAGE_RULES = { languageA: languageRule, languageB: languageRule };

/** A translation tool would offer a wrong pair as the truth. A pair that a person made has no confidence. */
export const isSure = ({ confidence = 1 }: Pick<ListedPair, 'confidence'>): boolean => confidence >= 0.9;

/** A translation tool tells the two sides of a memory apart by their languages alone. */
export function readLanguages(options: { languageA?: string; languageB?: string }): Sides {
  const a = readSetting(options.languageA, 'options.languageA', languageRule) ?? UNDETERMINED;
  const b = readSetting(options.languageB, 'options.languageB', languageRule) ?? UNDETERMINED;
  if (a.toLowerCase() !== b.toLowerCase() || a.toLowerCase() === UNDETERMINED) return { a, b };
  const remedy = `, '${a}'. A translation memory needs two, such as 'en' and 'de', or 'en-GB' and 'en-US'.`;
  throw refusal(
    'invalid-option',
    'options.languageB',
    'is the same language as ',
    mention('options.languageA'),
    remedy,
  );
}

/**
 * Writes the sure pairs of two sets of documents as a translation memory in TMX 1.4, with `a` as the source. Each unit
 * also holds its confidence and the documents' names. A language that is not given is 'und', for undetermined.
 */
export async function formatTmx(
  result: { pairs: ListedPair[]; reliable?: boolean },
  names: PairNames,
  options: { sets: PairedSets; languageA?: string; languageB?: string },
): Promise<string> {
  const { sets, ...given } = readSettings(options, 'options', { sets: setsRule, ...LANGUAGE_RULES }, 'formatTmx()');
  if (!sets) throw mustBe('invalid-option', 'options.sets', setsRule.expected, sets);
  const languages = readLanguages(given);
  const texts = { a: documentsOf(sets, 'a', names), b: documentsOf(sets, 'b', names) };
  for (const pair of result.pairs) namePair(pair, names);

  if (result.reliable === false) {
    throw new CksError('unreliable', 'The result is not reliable, so it makes no translation memory.');
  }

  const units = result.pairs.filter(isSure).map((pair) => ({
    confidence: pair.confidence,
    names: { a: names.a[pair.a], b: names.b[pair.b] },
    texts: { a: texts.a[pair.a], b: texts.b[pair.b] },
  }));
  return writeTmx(units, languages, { segtype: 'block', format: 'cks-pairs' });
}

type Sides = Record<'a' | 'b', string>;

export function writeTmx(
  units: { texts: Sides; names?: Sides; confidence?: number }[],
  languages: Sides,
  { segtype, format }: { segtype: 'block' | 'sentence'; format: string },
): string {
  const lines = units.flatMap(({ texts, names, confidence }) => [
    '    <tu>',
    ...(confidence === undefined ? [] : [`      <prop type="x-confidence">${confidence.toFixed(4)}</prop>`]),
    ...SIDES.flatMap((side) => [
      `      <tuv xml:lang="${languages[side]}">`,
      ...(names ? [`        <prop type="x-name">${asXml(names[side])}</prop>`] : []),
      `        <seg>${asXml(texts[side])}</seg>`,
      '      </tuv>',
    ]),
    '    </tu>',
  ]);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<tmx version="1.4">',
    `  <header creationtool="convex-kernelized-sorting" creationtoolversion="${TOOL_VERSION}" segtype="${segtype}" ` +
      `o-tmf="${format}" adminlang="en" srclang="${languages.a}" datatype="plaintext"/>`,
    '  <body>',
    ...lines,
    '  </body>',
    '</tmx>\n',
  ].join('\n');
}

function documentsOf(sets: PairedSets, side: 'a' | 'b', names: PairNames): string[] {
  const set = sets[side];
  if (!('documents' in set)) {
    const remedy = 'Choose another format, or read both sets as documents.';
    throw new CksError('invalid-option', `TMX holds documents, and set ${side.toUpperCase()} has none. ${remedy}`);
  }
  checkCovers(set.documents, side, names);
  return set.documents;
}

const asXml = (text: string) => text.replace(NOT_IN_XML, ' ').replace(/[&<>\r]/g, (mark) => ESCAPES[mark]);
