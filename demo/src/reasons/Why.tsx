import { hasBoth } from '../results/entries.ts';
import type { Review } from '../workspace/views.ts';
import { MatchedNeighbours } from './MatchedNeighbours.tsx';
import { PairChips } from './PairChips.tsx';
import type { Reasons } from './use-explanation.ts';
import { WeightBar } from './WeightBar.tsx';

/** What speaks for and against the selected pair. */
export function Why({ review, reasons }: { review: Review; reasons?: Reasons }) {
  const { outcome, selected } = review;
  const areGraphs = 'graph' in outcome.a.set && 'graph' in outcome.b.set;
  const { terms = [], neighbours = [], evidence = [] } = typeof reasons === 'object' ? reasons : {};
  // What compared two columns stands beside them.
  const rest = evidence.filter(({ a }) => a === undefined);
  const near = areGraphs ? [] : neighbours.map(({ a, b }) => ({ a: outcome.a.names[a], b: outcome.b.names[b] }));

  function note() {
    if (!hasBoth(selected)) return 'An item with no partner has no reasons to show.';
    if (typeof reasons === 'string') return `No reasons could be found. ${reasons}`;
    if (areGraphs || terms.length + near.length + evidence.length > 0) return undefined;
    return reasons ? 'Nothing in particular speaks for this pair.' : 'Looking for reasons…';
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus
    <section class="reasons small" aria-label="Why this pair" tabIndex={0}>
      <MatchedNeighbours review={review} />
      {rest.length > 0 && (
        <ul class="evidence" aria-label="What counted">
          {rest.map(({ name, weight }) => (
            <li key={name}>
              {name} <WeightBar weight={weight} />
            </li>
          ))}
        </ul>
      )}
      <PairChips label="Supporting terms" pairs={terms.filter(({ columns }) => !columns)} />
      <PairChips label="Pairs near to both" pairs={near} />
      {note() && <p class="muted">{note()}</p>}
    </section>
  );
}
