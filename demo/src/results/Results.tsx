import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Heatmap } from '../heatmap/Heatmap.tsx';
import type { ItemRef, Outcome } from '../problem.ts';
import { type Action, actionsFor } from '../review/actions.ts';
import { Inspector } from '../review/Inspector.tsx';
import type { Review } from '../review/use-review.ts';
import { type Entry, entryHolding, firstItem } from './entries.ts';
import { HardMatches } from './HardMatches.tsx';
import { applyListing, DEFAULT_LISTING } from './listing.ts';

interface Props {
  outcome: Outcome;
  entries: Entry[];
  review: Review;
  /** A bar below the three panes, within reach of their keyboard shortcuts. */
  children: ComponentChildren;
}

/** The heatmap, the list and the inspector, which share one selection. */
export function Results({ outcome, entries, review, children }: Props) {
  const { pairing } = outcome;
  const [listing, setListing] = useState(DEFAULT_LISTING);
  const [chosen, choose] = useState<ItemRef | undefined>(undefined);
  const listed = useMemo(() => applyListing(entries, outcome, listing), [entries, outcome, listing]);
  // A new result is reviewed from the top.
  useLayoutEffect(() => choose(undefined), [outcome]);

  const subject = chosen ?? firstItem((listed[0] ?? entries[0]) as Entry, pairing);
  const selected = entryHolding(entries, subject) as Entry;
  const actions = actionsFor(selected, subject, pairing);

  function chooseInHeatmap(item: ItemRef) {
    if (!entryHolding(listed, item)) setListing({ ...DEFAULT_LISTING, sort: listing.sort });
    choose(item);
  }

  function actAndAdvance({ change }: Action) {
    if (!change) return;
    review.decide(change);
    const next = listed.slice(listed.indexOf(selected) + 1).find(({ status }) => status === 'open');
    choose(next ? firstItem(next, pairing) : subject);
  }

  function onShortcut(event: KeyboardEvent) {
    if ((event.target as Element).matches('input[type=search], select') || event.altKey) return;
    const key = event.key.toLowerCase();
    const action = actions.find((candidate) => candidate.key === key);
    const withControl = event.ctrlKey || event.metaKey;
    if (key === 'z' && !event.shiftKey) review.undo();
    else if (action && !withControl) actAndAdvance(action);
    else return;
    event.preventDefault();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the keys bubble up from the controls inside
    <div class="results" onKeyDown={onShortcut}>
      <div class="panes">
        <Heatmap outcome={outcome} entries={entries} selected={selected} onSelect={chooseInHeatmap} />
        <HardMatches
          problem={outcome}
          allEntries={entries}
          entries={listed}
          selected={selected}
          onSelect={(entry) => choose(firstItem(entry, pairing))}
          listing={listing}
          onListing={(next) => {
            setListing(next);
            choose(undefined);
          }}
        />
        <Inspector
          outcome={outcome}
          entries={entries}
          entry={selected}
          subject={subject}
          actions={actions}
          review={review}
          onSelect={choose}
          onAct={actAndAdvance}
        />
      </div>
      {children}
    </div>
  );
}
