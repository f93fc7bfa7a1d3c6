import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ProjectProps } from '../engine/engine.ts';
import { useStore } from '../engine/store.ts';
import { Heatmap } from '../heatmap/Heatmap.tsx';
import { Inspector } from '../review/Inspector.tsx';
import { ReviewBar } from '../review/ReviewBar.tsx';
import { select } from '../workspace/reviewing.ts';
import type { Review } from '../workspace/views.ts';
import { HardMatches } from './HardMatches.tsx';

const MOST_LINES_MAPPED_AT_ONCE = 5_000;

/** The heatmap takes up a large new result one frame after the list, so that the page's pause is split in two. */
function useMappedReview(review: Review): Review | undefined {
  const [ready, setReady] = useState<Review['outcome'] | undefined>(undefined);
  const mapped = useRef<Review | undefined>(undefined);
  useEffect(() => setReady(review.outcome), [review.outcome]);
  if (ready === review.outcome || review.entries.length <= MOST_LINES_MAPPED_AT_ONCE) mapped.current = review;
  return mapped.current;
}

/** The list, the inspector and the heatmap, which share one selection. */
export function Results({
  engine,
  project,
  review,
  onward,
}: ProjectProps & { review: Review; onward?: ComponentChildren }) {
  const mapped = useMappedReview(review);
  const { update } = engine.project;
  const isSolving = useStore(engine.solving);
  return (
    <div class="results">
      <div class="panes">
        <HardMatches review={review} listing={project.listing} update={update} />
        <Inspector review={review} step={project.past.at(-1)} isSolving={isSolving} update={update} />
        {mapped ? (
          <Heatmap
            outcome={mapped.outcome}
            entries={mapped.entries}
            selected={mapped.selected}
            onSelect={(item) => mapped === review && update(select(item))}
          />
        ) : (
          <div class="card heatmap" />
        )}
      </div>
      <ReviewBar engine={engine} project={project} review={review}>
        {onward}
      </ReviewBar>
    </div>
  );
}
