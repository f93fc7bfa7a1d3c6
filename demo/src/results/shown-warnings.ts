import type { Warning } from 'convex-kernelized-sorting';

/**
 * The page says 'unreliable' in its own words. 'partial' counts the pairs before those of items without a partner
 * are dropped, so it would speak of pairs that are not on the page.
 */
export const shownWarnings = (warnings: Warning[], dropDoubtful: boolean) =>
  warnings.filter(({ code }) => code !== 'unreliable' && !(code === 'partial' && dropDoubtful));
