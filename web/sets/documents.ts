import { checkLimit, LIMITS } from '../common/limits.js';
import { oneOf } from '../common/rules.js';
import { mustBe } from '../common/values.js';
import { chooseKernel, type Kind, readItems, readKindSettings, type SetHeader, SIMILARITY } from './kind.js';
import { type TokenisedDocuments, tokenise } from './tokenise.js';

type Header = SetHeader<'documents'> & { plainTerms: boolean };

const SETTINGS = { ...SIMILARITY, terms: oneOf('auto', 'words') };

export const documents: Kind<Header & { texts: string[] }, Header & TokenisedDocuments> = {
  mostItems: LIMITS.sparseItems,

  view(side) {
    const settings = readKindSettings(side, SETTINGS);
    const texts = readItems(side).map((text, index) => {
      if (typeof text !== 'string') throw mustBe('invalid-input', `${side.path}[${index}]`, 'a string', text);
      return text;
    });
    const characters = texts.reduce((sum, text) => sum + text.length, 0);
    checkLimit(side.path, characters, 'characters', LIMITS.characters, 'Pass only the opening of each document.');
    const plainTerms = settings.terms === 'words';
    const header: Header = { kind: 'documents', count: texts.length, plainTerms, ...chooseKernel(side, settings) };
    return { header, copy: () => ({ ...header, texts }) };
  },

  buffers: () => [],

  pack: ({ texts, ...header }) => ({ ...header, ...tokenise(texts) }),
};
