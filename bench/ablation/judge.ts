// What switching a stage off does to each data set.
import { groups, sum } from 'd3-array';
import { MOST_LOSS } from '../accuracy/case.js';
import { percent } from '../accuracy/measures.js';

const MOST_SLOWDOWN = 1.2;
/** A smaller difference is noise. */
const LEAST_SECONDS = 0.15;

interface Scored {
  score: string;
  quality: number;
  /** The shares of the runs that were called reliable, and whose verdict fitted their pairs. */
  reliable: number;
  sound: number;
  seconds: number;
}

export type Outcome = Scored | { failure: string };

export interface Ablated {
  name: string;
  dataSet: string;
  baseline: Outcome;
  /** For each stage that the baseline consulted. */
  without: Record<string, Outcome>;
}

export interface Effect {
  dataSet: string;
  name: string;
  /** Whether it is worse without the stage. */
  loses: boolean;
  measure: 'pairs' | 'verdict' | 'time' | 'failure';
  change: string;
}

type Change = Omit<Effect, 'dataSet' | 'name'>;

function changeOfTime(on: number, off: number): Change[] {
  const [least, most] = [Math.min(on, off), Math.max(on, off)];
  if (most <= MOST_SLOWDOWN * least || most - least < LEAST_SECONDS) return [];
  return [{ loses: off > on, measure: 'time', change: `${on.toFixed(2)} s → ${off.toFixed(2)} s` }];
}

function changes(on: Scored, off: Outcome): Change[] {
  if ('failure' in off) return [{ loses: true, measure: 'failure', change: off.failure }];
  const found: Change[] = [];
  // Negated, so that a score which is not a number counts as a loss.
  if (!(Math.abs(off.quality - on.quality) <= MOST_LOSS)) {
    found.push({ loses: !(off.quality > on.quality), measure: 'pairs', change: `${on.score} → ${off.score}` });
  }
  if (off.reliable !== on.reliable && off.sound !== on.sound) {
    const change = `reliable ${percent(on.reliable)} → ${percent(off.reliable)}`;
    found.push({ loses: off.sound < on.sound, measure: 'verdict', change });
  }
  return [...found, ...changeOfTime(on.seconds, off.seconds)];
}

export function effectsOf(stage: string, cases: Ablated[]): Effect[] {
  const compared = cases.flatMap(({ name, dataSet, baseline: on, without: { [stage]: off } }) =>
    off && 'score' in on ? [{ name, dataSet, on, off }] : [],
  );
  return groups(compared, ({ dataSet }) => dataSet).flatMap(([dataSet, members]) => {
    const single = members.flatMap(({ name, on, off }) => changes(on, off).map((one) => ({ dataSet, name, ...one })));
    // Quick cases show a change of time only when they are added up.
    const times = members.flatMap(({ on, off }) => ('score' in off ? [[on.seconds, off.seconds]] : []));
    const [on, off] = [0, 1].map((side) => sum(times, (pair) => pair[side]));
    const pooled = times.length > 1 ? changeOfTime(on, off) : [];
    return [...single, ...pooled.map((one) => ({ dataSet, name: `${times.length} cases together`, ...one }))];
  });
}
