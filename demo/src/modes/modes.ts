import type { ComponentType } from 'preact';
import type { SampleChoice } from '../sample/catalogue.ts';
import { HalvesMode } from './HalvesMode.tsx';
import { LayoutMode } from './LayoutMode.tsx';
import { PairsMode } from './PairsMode.tsx';

export interface ModeProps {
  /** A new object each time that the user asks for a sample. */
  request?: { sample: SampleChoice };
}

export const MODES: { name: string; label: string; Panel: ComponentType<ModeProps> }[] = [
  { name: 'pairs', label: 'Match two sets', Panel: PairsMode },
  { name: 'halves', label: 'Halves puzzle', Panel: HalvesMode },
  { name: 'layout', label: 'Layout', Panel: LayoutMode },
];
