import { useMemo } from 'preact/hooks';
import { Item } from '../items/Item.tsx';
import { Confidence } from '../results/Confidence.tsx';
import { LineList } from '../results/LineList.tsx';
import { ListingForm } from '../results/ListingForm.tsx';
import type { Listing } from '../results/listing.ts';
import { NothingListed } from '../results/NothingListed.tsx';
import type { Transition } from '../workspace/project.ts';
import { chooseListing } from '../workspace/reviewing.ts';
import { GROUP_FILTERS, type GroupReview, isGroup, isNearMiss, moveInList, selectCluster } from './reviewing.ts';

interface Props {
  review: GroupReview;
  listing: Listing;
  update: (transition: Transition) => void;
}

export function GroupList({ review: { collection, clusters, listed, selected }, listing, update }: Props) {
  const choose = (next: Listing) => update(chooseListing(next));
  const filters = useMemo(
    () =>
      Object.entries(GROUP_FILTERS).map(([value, admits]) => ({
        value: value as Listing['filter'],
        label: value === 'Unmatched' ? 'No duplicate' : value,
        count: clusters.filter(admits).length,
      })),
    [clusters],
  );
  return (
    <section class="card pair-list">
      <ListingForm title="Groups" things="groups" listing={listing} filters={filters} onChange={choose} />
      {selected ? (
        <LineList
          label="Groups"
          listed={listed}
          selected={selected}
          onMove={(lines) => update(moveInList(lines))}
          onSelect={(cluster) => update(selectCluster(cluster))}
        >
          {(cluster) => (
            <div class="group-line">
              <Item collection={collection} index={cluster.items[0] ?? 0} />
              <span class="muted small">{isGroup(cluster) && `× ${cluster.items.length.toLocaleString('en')}`}</span>
              {isGroup(cluster) ? (
                <Confidence {...cluster} />
              ) : (
                <span class="badge">
                  {isNearMiss(cluster) ? 'Near miss' : cluster.status === 'open' ? 'Alone' : 'Kept apart'}
                </span>
              )}
            </div>
          )}
        </LineList>
      ) : (
        <NothingListed listing={listing} onChange={choose} />
      )}
    </section>
  );
}
