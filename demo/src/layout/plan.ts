import type { LayoutOptions } from 'convex-kernelized-sorting';
import { methodOf } from '../run/settings.ts';

/** What the user asked for. */
export interface Plan {
  shape: 'grid' | 'text';
  /** Either is absent where it is left to follow from the number of items. */
  rows?: number;
  cols?: number;
  text: string;
  method: NonNullable<LayoutOptions['method']>;
  seed: number;
}

export const DEFAULT_PLAN: Plan = { shape: 'grid', text: 'CKS', method: 'auto', seed: 0 };

/** Names every choice that shapes a layout, so equal descriptions mean equal layouts. */
export function describePlan(plan: Plan): string {
  const { shape, rows = 'auto', cols = 'auto', text, seed } = plan;
  const cells = shape === 'text' ? `The text “${text}”` : `A grid of ${rows} × ${cols}`;
  return `${cells} · ${methodOf(plan).label} · Seed ${seed}`;
}
