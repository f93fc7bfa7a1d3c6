import type { ComponentType } from 'preact';
import type { ProjectProps } from '../engine/engine.ts';
import type { Mode } from '../workspace/project.ts';
import { HalvesMode } from './HalvesMode.tsx';
import { LayoutMode } from './LayoutMode.tsx';
import { PairsMode } from './PairsMode.tsx';

export const SCREENS: Record<Mode, { label: string; Screen: ComponentType<ProjectProps> }> = {
  pairs: { label: 'Match two sets', Screen: PairsMode },
  halves: { label: 'Halves puzzle', Screen: HalvesMode },
  layout: { label: 'Layout', Screen: LayoutMode },
};
