import { candidates } from 'convex-kernelized-sorting';
import { useMemo, useState } from 'preact/hooks';
import { percent } from '../format.ts';
import { Item } from '../items/Item.tsx';
import { Name } from '../items/Name.tsx';
import { isShared } from '../pairing.ts';
import { opposite } from '../problem.ts';
import { entryHolding, isPair } from '../results/entries.ts';
import { searchIn } from '../results/listing.ts';
import { singlePress } from '../single-press.ts';
import { pair } from '../workspace/reviewing.ts';
import type { ReviewProps } from '../workspace/views.ts';

/** One that is not in the plan has no weight. */
type Alternative = { a: number; b: number; weight?: number };

const SHOWN = 8;

/** An item's likeliest partners, or any that a search finds. */
export function Alternatives({ review, update }: ReviewProps) {
  const { outcome, entries, subject } = review;
  const { side, index } = subject;
  const [query, setQuery] = useState('');
  const other = opposite(side);
  const { names } = outcome[other];
  const ranked = useMemo(
    () =>
      candidates({ plan: outcome.result.plan }, side === 'a' ? { a: index } : { b: index }, { count: names.length }),
    [outcome, side, index],
  );
  const shown = useMemo(() => {
    const found = searchIn(outcome[other], query);
    const listed: Alternative[] = ranked.filter((candidate) => found(candidate[other])).slice(0, SHOWN);
    // The plan holds only the likeliest partners, but a search must reach every item.
    for (let item = 0; query.trim() !== '' && item < names.length && listed.length < SHOWN; item++) {
      if (!found(item) || listed.some((candidate) => candidate[other] === item)) continue;
      listed.push(side === 'a' ? { a: index, b: item } : { a: item, b: index });
    }
    return listed;
  }, [ranked, query]);

  function noteOn(a: number, b: number): string | undefined {
    if (review.decisions.forbidden.some((link) => link[0] === a && link[1] === b)) return 'rejected';
    const holder = entryHolding(entries, { side: other, index: other === 'a' ? a : b, partner: index });
    if (!holder || !isPair(holder)) return 'free';
    if (holder[side] === index) return 'current';
    if (isShared(other, outcome.pairing)) return undefined;
    return holder.status === 'confirmed' ? 'taken' : undefined;
  }

  return (
    <div class="alternatives">
      <div class="heading muted small">
        <h3>
          <span>Likeliest partners for</span> <Name names={outcome[side].names} index={index} />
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
              <div class="confidence">
                <span>{weight === undefined ? 'unlikely' : percent(weight)}</span>
                <span class="muted">{noteOn(a, b)}</span>
              </div>
              <button
                type="button"
                class="button"
                aria-label={`Pair with ${names[candidate[other]]}`}
                {...singlePress(() => update(pair(a, b)))}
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
