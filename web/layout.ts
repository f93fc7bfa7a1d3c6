import { LIMITS } from './common/limits.js';
import type { LayoutOptions, LayoutResult, LayoutTarget, ObjectSet } from './common/types.js';
import { readLayoutOptions } from './input/options.js';
import { snapshotTarget } from './input/target.js';
import type { Places } from './protocol/messages.js';
import { runJob } from './runtime/queue.js';
import { viewSet } from './sets/object-set.js';

const CAPACITY = { items: LIMITS.layout.items, remedy: 'Lay out a sample, or split the set.' };

/**
 * Gives each item a place of its own, with similar items near each other. The default target is a near-square grid.
 *
 * The work runs off the calling thread, on a copy of the input taken before this function returns.
 * Bad input, such as a target with fewer places than items, rejects with a `CksError`.
 */
export async function layout(set: ObjectSet, target?: LayoutTarget, options?: LayoutOptions): Promise<LayoutResult> {
  const { solver, controls } = readLayoutOptions(options);
  const view = viewSet(set, 'set', CAPACITY);
  const available = snapshotTarget(target, view.header.count);
  const items = view.copy();

  const { places } = await runJob({ task: 'layout', set: items, target: available, options: solver }, controls);

  return { positions: Array.from(places, (place) => positionOf(place, available)) };
}

function positionOf(place: number, target: Places): [x: number, y: number] {
  if ('points' in target) return [target.points.data[2 * place], target.points.data[2 * place + 1]];
  return [place % target.cols, Math.floor(place / target.cols)];
}
