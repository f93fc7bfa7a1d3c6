// The simple tool for each kind of job. peers.py runs them.
import { runPython } from '../speed/measure.js';
import type { Sets } from './job.js';

export type Peer =
  | { task: 'baseline'; columns?: [ofA: string, ofB: string]; timedRuns?: number }
  | { task: 'faq' | 'pot' }
  | { task: 'procrustes'; known: number };

export interface PeerOutcome {
  /** The peer, and the setting that did best. */
  peer: string;
  /** The mean over the draws. */
  right: number;
  /** The median of `timedRuns`. */
  seconds?: number;
}

export function runPeer({ task, ...settings }: Peer, draws: Sets[]): PeerOutcome {
  return runPython(new URL('peers.py', import.meta.url), task, { draws, ...settings });
}
