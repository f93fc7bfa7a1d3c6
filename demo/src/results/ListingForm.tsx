import { type Choice, Select } from '../Select.tsx';
import { type Listing, SORTS, withQuery } from './listing.ts';

const SORT_CHOICES = (Object.keys(SORTS) as Listing['sort'][]).map((value) => ({ value, label: value }));

interface Props {
  title: string;
  /** Such as "pairs". */
  things: string;
  listing: Listing;
  filters: (Choice<Listing['filter']> & { count: number })[];
  onChange: (listing: Listing) => void;
}

/** The head of a list: its search, filter and order. */
export function ListingForm({ title, things, listing, filters, onChange }: Props) {
  const choices = filters.map(({ value, label, count }) => ({
    value,
    label: `${label} (${count.toLocaleString('en')})`,
  }));
  return (
    <>
      <div class="bar">
        <h2 class="fill">{title}</h2>
        <Select
          label="Show"
          choices={choices}
          value={listing.filter}
          onChange={(filter) => onChange({ ...listing, filter })}
        />
      </div>
      <div class="bar">
        <input
          class="fill"
          type="search"
          aria-label={`Search the ${things}`}
          placeholder="Search names and text"
          value={listing.query}
          onInput={({ currentTarget }) => onChange(withQuery(listing, currentTarget.value))}
        />
        <Select
          quiet
          label="Sort"
          choices={SORT_CHOICES}
          value={listing.sort}
          onChange={(sort) => onChange({ ...listing, sort })}
        />
      </div>
    </>
  );
}
