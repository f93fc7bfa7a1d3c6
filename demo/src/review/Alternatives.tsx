import { candidates } from 'convex-kernelized-sorting';
import { useMemo, useState } from 'preact/hooks';
import { percent } from '../format.ts';
import { Item } from '../items/Item.tsx';
import { type ItemRef, type Outcome, opposite } from '../problem.ts';
import { type Entry, entryHolding, isPair } from '../results/entries.ts';
import { searchIn } from '../results/listing.ts';
import { settle } from './decisions.ts';
import type { Review } from './use-review.ts';

interface Props {
  outcome: Outcome;
  entries: Entry[];
  subject: ItemRef;
  review: Review;
}

const SHOWN = 8;

/** An item's likeliest partners, or any that a search finds. */
export function Alternatives({ outcome, entries, subject: { side, index }, review }: Props) {
  const [query, setQuery] = useState('');
  const other = opposite(side);
  const { names } = outcome[other];
  const ranked = useMemo(
    () => candidates(outcome.result, side === 'a' ? { a: index } : { b: index }, { count: names.length }),
    [outcome, side, index],
  );
  const found = searchIn(outcome[other], query);
  const shown = ranked.filter((candidate) => found(candidate[other])).slice(0, SHOWN);

  function noteOn(a: number, b: number): string | undefined {
    if (review.decisions.forbidden.some((link) => link[0] === a && link[1] === b)) return 'rejected';
    const holder = entryHolding(entries, { side: other, index: other === 'a' ? a : b });
    if (!holder || !isPair(holder)) return 'free';
    if (holder[side] === index) return 'current';
    return holder.status === 'confirmed' ? 'taken' : undefined;
  }

  return (
    <div class="alternatives">
      <div class="heading muted small">
        <h3>
          Likeliest partners for <span class="subject">{outcome[side].names[index]}</span>
        </h3>
        <span>by weight</span>
      </div>
      <input
        type="search"
        aria-label="Find another partner"
        placeholder={`Find another in set ${other.toUpperCase()}`}
        value={query}
        onInput={({ currentTarget }) => setQuery(currentTarget.value)}
      />
      <ol aria-label="Likeliest partners">
        {shown.map((candidate) => {
          const { a, b, weight } = candidate;
          return (
            <li key={candidate[other]}>
              <Item collection={outcome[other]} index={candidate[other]} />
              <div class="standing">
                <span>{percent(weight)}</span>
                <span class="muted">{noteOn(a, b)}</span>
              </div>
              <button
                type="button"
                class="button"
                aria-label={`Pair with ${names[candidate[other]]}`}
                onClick={() => review.decide((decisions) => settle(decisions, [[a, b]]))}
              >
                Pair
              </button>
            </li>
          );
        })}
        {shown.length === 0 && <li class="muted small">Nothing found.</li>}
      </ol>
    </div>
  );
}
