import { join } from 'node:path';
import { passagesOf } from '../lib/bible.js';
import { loadPictures, loadTexts, loadVectors } from '../lib/data.js';
import { memoise } from '../lib/memoise.js';
import { numbered } from './subsets.js';

export const CORPORA = ['images-320', 'photos', 'europarl', 'bible', 'vue-docs', 'cells'];

/** Each file is read on first use, and once. */
export function openCorpora(folder: string) {
  const texts = (corpus: string) => memoise((language: string) => loadTexts(join(folder, corpus), language));
  const bible = texts('bible');
  return {
    pictures: memoise((corpus: 'images-320' | 'photos') => loadPictures(join(folder, corpus))),
    europarl: texts('europarl'),
    bible,
    passages: memoise((language: string) => numbered(passagesOf([...bible(language).values()]))),
    vueDocs: texts('vue-docs'),
    cells: memoise((assay: 'atac' | 'rna') => loadVectors(join(folder, 'cells', `${assay}.csv`))),
  };
}

export type Corpora = ReturnType<typeof openCorpora>;
