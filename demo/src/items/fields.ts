import type { Cell } from 'convex-kernelized-sorting';
import { counted } from '../format.ts';
import type { Collection } from '../problem.ts';
import { neighboursOf } from './neighbours.ts';

export interface Field {
  heading: string;
  text: string;
}

const MOST_NEIGHBOURS = 100;

/** `readSet` gives an embedding as a list of numbers. */
const cellText = (cell: Cell) => (cell instanceof Float64Array ? counted(cell.length, 'number') : String(cell ?? ''));

/** What a record or a node holds: its cells, or its neighbours. Other kinds of item have no fields. */
export function fieldsOf({ set, names }: Collection, index: number): Field[] | undefined {
  if ('records' in set) {
    return Object.entries(set.records[index] ?? {}).map(([heading, cell]) => ({ heading, text: cellText(cell) }));
  }
  if (!('graph' in set)) return undefined;
  const describe = ([node, weight]: [number, number]) =>
    weight === 1 ? names[node] : `${names[node]} (${Number(weight.toPrecision(6))})`;
  return neighboursOf(set.graph, index).map(({ heading, neighbours }) => {
    const more = neighbours.length > MOST_NEIGHBOURS ? `, and ${neighbours.length - MOST_NEIGHBOURS} more` : '';
    return { heading, text: neighbours.slice(0, MOST_NEIGHBOURS).map(describe).join(', ') + more };
  });
}

/** A record's fields, and then the cells of its row that are not matched on. Its id is not said again. */
export function allFieldsOf(collection: Collection, index: number): Field[] | undefined {
  const fields = fieldsOf(collection, index);
  const rest = (collection.columns ?? [])
    .filter(({ heading }) => !fields?.some((field) => field.heading === heading))
    .map(({ heading, cells }) => ({ heading, text: cells[index] ?? '' }));
  return fields && [...fields, ...rest.filter(({ text }) => text !== collection.names[index])];
}

/** An item as one text, for the kinds that have words. */
export function wordsOf(collection: Collection, index: number): string | undefined {
  const { set } = collection;
  if ('documents' in set) return set.documents[index];
  return fieldsOf(collection, index)
    ?.filter(({ text }) => text !== '')
    .map(({ heading, text }) => ('graph' in set ? `${heading} ${text}` : text))
    .join(' · ');
}
