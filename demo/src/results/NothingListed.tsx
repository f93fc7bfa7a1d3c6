import type { Listing } from './listing.ts';

export function NothingListed({ listing, onChange }: { listing: Listing; onChange: (listing: Listing) => void }) {
  return (
    <div class="empty nothing-listed">
      <p class="muted">
        {listing.filter === 'Doubtful' && !listing.query ? 'Nothing doubtful is left.' : 'Nothing to show.'}
      </p>
      <button type="button" class="button" onClick={() => onChange({ ...listing, query: '', filter: 'All' })}>
        Show all
      </button>
    </div>
  );
}
