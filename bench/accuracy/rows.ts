import type { Corpora } from './corpora.js';
import { documentRows } from './document-rows.js';
import { imageRows } from './image-rows.js';
import type { Row } from './row.js';
import { unrelatedRows } from './unrelated-rows.js';
import { vectorRows } from './vector-rows.js';

export function accuracyRows(corpora: Corpora): Row[] {
  return [imageRows, documentRows, vectorRows, unrelatedRows].flatMap((rowsOf) => rowsOf(corpora));
}
