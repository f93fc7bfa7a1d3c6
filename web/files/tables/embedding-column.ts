import { besideChosenId } from './choices.js';
import { type Column, type Columns, SAMPLE_ROWS } from './columns.js';
import { parseList } from './vector-cells.js';

const EMBEDDING_HEADING = /emb|vec|features?$|(^|\.)values$/i;
/** Shorter lists may be places or colours. */
const LEAST_DIMENSIONS = 6;

/** The column whose lists stand for their rows. Lists of tags and tokens differ in length. */
export function findEmbedding(table: Columns): Column | undefined {
  const columns = besideChosenId(table);
  const sample = table.rows.slice(0, SAMPLE_ROWS);
  const lengthsOf = ({ index }: Column) =>
    sample.map(({ cells }) => parseList(cells[index] ?? '').length).filter(Boolean);
  const lists = columns.filter(({ holds }) => holds === 'lists');
  const isAlone = columns.length - lists.length <= (table.header?.[0] === '' ? 2 : 1);
  return (
    lists.find(({ index }) => EMBEDDING_HEADING.test(table.header?.[index] ?? '')) ??
    lists.find((column) => {
      const lengths = lengthsOf(column);
      return lengths.every((length) => length === lengths[0]) && (isAlone || lengths[0] >= LEAST_DIMENSIONS);
    })
  );
}
