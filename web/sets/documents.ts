import { LIMITS } from '../common/limits.js';
import { oneOf } from '../common/rules.js';
import { chooseKernel, type Kind, readItems, readKindSettings, type SetHeader, SIMILARITY } from './kind.js';
import { packTexts, readTexts, type Texts } from './texts.js';

type Header = SetHeader<'documents'> & { plainTerms: boolean };

const SETTINGS = { ...SIMILARITY, terms: oneOf('auto', 'words') };

export const documents: Kind<Header & { texts: string[] }, Header & Texts> = {
  mostItems: LIMITS.sparseItems,

  view(side) {
    const settings = readKindSettings(side, SETTINGS);
    const texts = readTexts(readItems(side), side.path, 'Pass only the opening of each document.');
    const plainTerms = settings.terms === 'words';
    const header: Header = { kind: 'documents', count: texts.length, plainTerms, ...chooseKernel(side, settings) };
    return { header, copy: () => ({ ...header, texts }) };
  },

  buffers: () => [],

  pack: ({ texts, ...header }, _name, findsHints) => ({ ...header, ...packTexts(texts, findsHints) }),
};
