import type { ComponentType } from 'preact';
import type { ScreenProps } from '../engine/engine.ts';
import type { Mode } from '../workspace/project.ts';
import { DuplicatesMode } from './DuplicatesMode.tsx';
import { HalvesMode } from './HalvesMode.tsx';
import { LayoutMode } from './LayoutMode.tsx';
import { PairsMode } from './PairsMode.tsx';
import { SentencesMode } from './SentencesMode.tsx';

export const SCREENS: Record<Mode, { label: string; Screen: ComponentType<ScreenProps> }> = {
  pairs: { label: 'Match two sets', Screen: PairsMode },
  duplicates: { label: 'Duplicates', Screen: DuplicatesMode },
  sentences: { label: 'Sentences', Screen: SentencesMode },
  halves: { label: 'Halves puzzle', Screen: HalvesMode },
  layout: { label: 'Layout', Screen: LayoutMode },
};
