import { nextTask } from '#file-platform';

const SLICE_MILLISECONDS = 16;

/** Awaited between small steps of work: it lets a page draw, and throws once the call is aborted. */
export type Pace = () => Promise<void>;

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
