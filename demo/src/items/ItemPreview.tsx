import type { MatrixLike } from 'convex-kernelized-sorting';
import { type Collection, pictureOf } from '../problem.ts';
import { Marked } from '../reasons/Marked.tsx';
import { wordsOf } from './fields.ts';
import { Thumbnail } from './Thumbnail.tsx';

interface Props {
  collection: Collection;
  index: number;
  /** The most characters to show. */
  length?: number;
  /** To mark in the text. */
  terms?: string[];
}

const EXCERPT_LENGTH = 240;
const CHARACTERS_PER_NUMBER = 8;

/** What an item holds: a thumbnail, or the opening of its text or numbers. A row of a kernel has only its name. */
export function ItemPreview({ collection, index, length = EXCERPT_LENGTH, terms }: Props) {
  const picture = pictureOf(collection, index);
  if (picture) return <Thumbnail picture={picture} />;
  const { set } = collection;
  const text =
    'vectors' in set
      ? firstNumbers(set.vectors, index, length / CHARACTERS_PER_NUMBER)
      : wordsOf(collection, index)?.trim();
  // A short text that is its own name would only be said twice.
  if (text === undefined || (length <= EXCERPT_LENGTH && text === collection.names[index])) return null;
  return (
    <span class="excerpt" dir="auto">
      <Marked text={text.slice(0, length)} terms={terms} />
      {text.length > length && '…'}
    </span>
  );
}

function firstNumbers(matrix: MatrixLike, row: number, count: number): string {
  const [values, start, length] =
    'data' in matrix ? [matrix.data, row * matrix.cols, matrix.cols] : [matrix[row] ?? [], 0, matrix[row]?.length ?? 0];
  const shown = Array.from({ length: Math.min(length, count) }, (_, col) =>
    Number(values[start + col]?.toPrecision(4)),
  );
  return shown.join(', ') + (length > count ? ', …' : '');
}
