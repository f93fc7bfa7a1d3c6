import type { MatchResult } from 'convex-kernelized-sorting';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Arrangement, arrange, type Order } from './arrangement.ts';
import { buildPyramid, type Pyramid } from './pyramid.ts';

/** A result's rows and columns in the given order, and its shades once they are ready. */
export function useShadedMap(result: MatchResult, order: Order) {
  const arrangement = useMemo(() => arrange(result, order), [result, order]);
  const [built, setBuilt] = useState<{ arrangement: Arrangement; pyramid: Pyramid } | undefined>(undefined);

  useLayoutEffect(() => {
    const controller = new AbortController();
    buildPyramid(result.soft, arrangement, controller.signal).then(
      (pyramid) => setBuilt({ arrangement, pyramid }),
      (error) => controller.signal.aborted || reportError(error),
    );
    return () => controller.abort();
  }, [arrangement]);

  return { arrangement, pyramid: built?.arrangement === arrangement ? built.pyramid : undefined };
}
