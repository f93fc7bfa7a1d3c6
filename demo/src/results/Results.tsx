import type { DeskProps } from '../engine/bench.ts';
import { useStore } from '../engine/store.ts';
import { Heatmap } from '../heatmap/Heatmap.tsx';
import { Inspector } from '../review/Inspector.tsx';
import { ReviewBar } from '../review/ReviewBar.tsx';
import { useReviewKeys } from '../review/use-review-keys.ts';
import { canUndo, select } from '../workspace/reviewing.ts';
import type { Review } from '../workspace/views.ts';
import { HardMatches } from './HardMatches.tsx';

/** The heatmap, the list and the inspector, which share one selection. */
export function Results({ bench, desk, review }: DeskProps & { review: Review }) {
  const { outcome, entries, selected } = review;
  const { update } = bench.desk;
  const isSolving = useStore(bench.solving);
  useReviewKeys(update);
  return (
    <div class="results">
      <div class="panes">
        <Heatmap outcome={outcome} entries={entries} selected={selected} onSelect={(item) => update(select(item))} />
        <HardMatches review={review} listing={desk.listing} update={update} />
        <Inspector review={review} step={desk.past.at(-1)} isSolving={isSolving} update={update} />
      </div>
      <ReviewBar review={review} canUndo={canUndo(desk)} update={update} />
    </div>
  );
}
