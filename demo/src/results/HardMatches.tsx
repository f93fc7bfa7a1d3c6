import type { ComponentProps } from 'preact';
import { Select } from '../Select.tsx';
import type { Entry } from './entries.ts';
import { FILTERS, type Listing, SORTS } from './listing.ts';
import { PairList } from './PairList.tsx';

interface Props extends ComponentProps<typeof PairList> {
  /** Before the search and the filter. */
  allEntries: Entry[];
  listing: Listing;
  onListing: (listing: Listing) => void;
}

const SORT_CHOICES = (Object.keys(SORTS) as Listing['sort'][]).map((value) => ({ value, label: value }));

export function HardMatches({ allEntries, listing, onListing, ...list }: Props) {
  const change = (part: Partial<Listing>) => onListing({ ...listing, ...part });
  const filters = (Object.keys(FILTERS) as Listing['filter'][]).map((value) => ({
    value,
    label: `${value} (${allEntries.filter(FILTERS[value]).length.toLocaleString('en')})`,
  }));
  return (
    <section class="card pair-list">
      <div class="bar">
        <h2 class="fill">Hard matches</h2>
        <Select quiet label="Sort" choices={SORT_CHOICES} value={listing.sort} onChange={(sort) => change({ sort })} />
      </div>
      <div class="bar">
        <input
          class="fill"
          type="search"
          aria-label="Search the pairs"
          placeholder="Search names and text"
          value={listing.query}
          onInput={({ currentTarget }) => change({ query: currentTarget.value })}
        />
        <Select quiet label="Show" choices={filters} value={listing.filter} onChange={(filter) => change({ filter })} />
      </div>
      {list.entries.length > 0 ? <PairList {...list} /> : <p class="empty muted">Nothing to show.</p>}
    </section>
  );
}
