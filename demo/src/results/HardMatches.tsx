import { useMemo } from 'preact/hooks';
import { Select } from '../Select.tsx';
import { chooseListing } from '../workspace/reviewing.ts';
import type { ReviewProps } from '../workspace/views.ts';
import { FILTERS, type Listing, SORTS, withQuery } from './listing.ts';
import { NothingListed } from './NothingListed.tsx';
import { PairList } from './PairList.tsx';

const SORT_CHOICES = (Object.keys(SORTS) as Listing['sort'][]).map((value) => ({ value, label: value }));

export function HardMatches({ review, update, listing }: ReviewProps & { listing: Listing }) {
  const { entries, listed } = review;
  const change = (part: Partial<Listing>) => update(chooseListing({ ...listing, ...part }));
  const filters = useMemo(
    () =>
      (Object.keys(FILTERS) as Listing['filter'][]).map((value) => ({
        value,
        label: `${value} (${entries.filter(FILTERS[value]).length.toLocaleString('en')})`,
      })),
    [entries],
  );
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
          onInput={({ currentTarget }) => change(withQuery(listing, currentTarget.value))}
        />
        <Select quiet label="Show" choices={filters} value={listing.filter} onChange={(filter) => change({ filter })} />
      </div>
      {listed.length > 0 ? (
        <PairList review={review} update={update} />
      ) : (
        <NothingListed listing={listing} onChange={change} />
      )}
    </section>
  );
}
