import { max, rollup } from 'd3-array';
import { useMemo, useState } from 'preact/hooks';
import { confidencePercent, counted } from '../format.ts';
import { Item } from '../items/Item.tsx';
import { searchIn } from '../results/listing.ts';
import { singlePress } from '../single-press.ts';
import type { Cluster } from './clusters.ts';
import { clusterHolding, type GroupReview } from './reviewing.ts';

const SHOWN = 6;

interface Props {
  review: GroupReview;
  selected: Cluster;
  onMerge: (item: number) => void;
}

/** The items outside a group that come closest to it, or any that a search finds. */
export function NearGroups({ review: { collection, grouping, clusters }, selected, onMerge }: Props) {
  const [query, setQuery] = useState('');
  const own = useMemo(() => new Set(selected.items), [selected]);
  const chances = useMemo(
    () =>
      rollup(
        grouping.result.pairs.filter(({ a, b }) => own.has(a) !== own.has(b)),
        (pairs) => max(pairs, ({ confidence }) => confidence) ?? 0,
        ({ a, b }) => (own.has(a) ? b : a),
      ),
    [grouping, own],
  );
  const shown = useMemo(() => {
    const found = searchIn(collection, query);
    const items = [...chances]
      .sort(([, first], [, second]) => second - first)
      .map(([item]) => item)
      .filter(found);
    for (let item = 0; query.trim() !== '' && item < collection.names.length && items.length < SHOWN; item++) {
      if (!own.has(item) && !chances.has(item) && found(item)) items.push(item);
    }
    return items.slice(0, SHOWN);
  }, [chances, query]);

  return (
    <div class="alternatives">
      <div class="heading muted small">
        <h3>Others that may be the same</h3>
      </div>
      <input
        type="search"
        aria-label="Find another to merge with"
        placeholder="Find another"
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <ol aria-label="Others that may be the same">
        {shown.map((item) => {
          const company = clusterHolding(clusters, item).items.length - 1;
          const chance = chances.get(item);
          return (
            <li key={item}>
              <Item collection={collection} index={item} />
              <div class="confidence">
                <span>{chance === undefined ? 'unlikely' : confidencePercent(chance)}</span>
                {company > 0 && <span class="muted">and {counted(company, 'other')}</span>}
              </div>
              <button
                type="button"
                class="button"
                aria-label={`Merge with ${collection.names[item]}`}
                {...singlePress(() => onMerge(item))}
              >
                Merge
              </button>
            </li>
          );
        })}
        {shown.length === 0 && (
          <li class="muted small">{query.trim() === '' ? 'No other comes close.' : 'Nothing found.'}</li>
        )}
      </ol>
    </div>
  );
}
