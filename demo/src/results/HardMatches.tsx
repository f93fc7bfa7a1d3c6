import { useMemo } from 'preact/hooks';
import { chooseListing, moveSelection, select } from '../workspace/reviewing.ts';
import type { ReviewProps } from '../workspace/views.ts';
import { firstItem } from './entries.ts';
import { LineList } from './LineList.tsx';
import { ListingForm } from './ListingForm.tsx';
import { FILTERS, type Listing } from './listing.ts';
import { NothingListed } from './NothingListed.tsx';
import { Pair } from './Pair.tsx';

export function HardMatches({ review, update, listing }: ReviewProps & { listing: Listing }) {
  const { outcome, entries, listed, selected } = review;
  const choose = (next: Listing) => update(chooseListing(next));
  const filters = useMemo(
    () =>
      (Object.keys(FILTERS) as Listing['filter'][]).map((value) => ({
        value,
        label: value,
        count: entries.filter(FILTERS[value]).length,
      })),
    [entries],
  );
  return (
    <section class="card pair-list">
      <ListingForm title="Hard matches" things="pairs" listing={listing} filters={filters} onChange={choose} />
      {listed.length > 0 ? (
        <LineList
          label="Hard matches"
          listed={listed}
          selected={selected}
          onMove={(lines) => update(moveSelection(lines))}
          onSelect={(entry) => update(select(firstItem(entry, outcome.pairing)))}
        >
          {(entry) => <Pair problem={outcome} entry={entry} />}
        </LineList>
      ) : (
        <NothingListed listing={listing} onChange={choose} />
      )}
    </section>
  );
}
