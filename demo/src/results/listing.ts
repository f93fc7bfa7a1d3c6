import { asPattern } from '../format.ts';
import { type Collection, type Problem, SIDES } from '../problem.ts';
import { type Entry, isPair, isSure } from './entries.ts';

export const FILTERS = {
  All: () => true,
  Doubtful: (entry) => isPair(entry) && !isSure(entry),
  Sure: isSure,
  Unmatched: (entry) => !isPair(entry) && !entry.bygone,
  'To review': ({ status }) => status === 'open',
  Decided: ({ status }) => status !== 'open',
  Rejected: ({ status }) => status === 'rejected',
} satisfies Record<string, (entry: Entry) => boolean>;

type Sortable = Pick<Entry, 'sureness'>;

// Under either order of sureness, the items that the solver left unmatched come last.
export const SORTS = {
  'Least sure first': (first, second) => (first.sureness ?? 2) - (second.sureness ?? 2),
  'Surest first': (first, second) => (second.sureness ?? -1) - (first.sureness ?? -1),
  'Input order': () => 0,
} satisfies Record<string, (first: Sortable, second: Sortable) => number>;

/** Which entries the list shows, and in what order. */
export interface Listing {
  query: string;
  filter: keyof typeof FILTERS;
  sort: keyof typeof SORTS;
}

export const DEFAULT_LISTING: Listing = { query: '', filter: 'All', sort: 'Least sure first' };

/** Tests whether an item's name or text holds the query, in any case. */
export function searchIn({ set, names }: Pick<Collection, 'set' | 'names'>, query: string): (index: number) => boolean {
  if (query.trim() === '') return () => true;
  const pattern = new RegExp(asPattern(query.trim()), 'iu');
  // A node has no text: a search for it should not find all its neighbours.
  const inText = (index: number) =>
    'records' in set
      ? Object.values(set.records[index] ?? {}).some((cell) => pattern.test(String(cell ?? '')))
      : 'documents' in set && pattern.test(set.documents[index] ?? '');
  return (index) => pattern.test(names[index] ?? '') || inText(index);
}

export function applyListing(entries: Entry[], problem: Problem, { query, filter, sort }: Listing): Entry[] {
  const found = { a: searchIn(problem.a, query), b: searchIn(problem.b, query) };
  return entries
    .filter(FILTERS[filter])
    .filter((entry) => SIDES.some((side) => entry[side] !== null && found[side](entry[side])))
    .sort(SORTS[sort]);
}

/** A search that begins looks through everything. */
export const withQuery = (listing: Listing, query: string): Listing => ({
  ...listing,
  query,
  filter: listing.query === '' ? 'All' : listing.filter,
});
