import { nextTask } from '#file-platform';
import type { Pace } from '../common/source.js';

const SLICE_MILLISECONDS = 16;

export function createPace(signal?: AbortSignal): Pace {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart > SLICE_MILLISECONDS) {
      await nextTask();
      sliceStart = performance.now();
    }
    signal?.throwIfAborted();
  };
}
