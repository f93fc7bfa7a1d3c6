import { groups } from 'd3-array';
import { printTable } from '../lib/table.js';
import { type Ablated, type Effect, effectsOf } from './judge.js';

const FEWEST_DATA_SETS = 2;

function byDataSet(effects: Effect[]): string[] {
  return groups(effects, ({ dataSet }) => dataSet).map(
    ([dataSet, own]) => `${dataSet} (${[...new Set(own.map(({ measure }) => measure))].join(', ')})`,
  );
}

/** Each stage's effects case by case, and last a line for each stage. */
export function printAblation(stages: string[], cases: Ablated[]): void {
  const summary = stages.map((stage) => {
    const effects = effectsOf(stage, cases);
    const details = effects.map(({ dataSet, name, loses, change }) => ({
      'Data set': dataSet,
      Case: name,
      Effect: loses ? 'loses' : 'gains',
      'On → off': change,
    }));
    if (details.length > 0) printTable(`Without ${stage}`, details);
    const [losses, gains] = [true, false].map((loses) => byDataSet(effects.filter((one) => one.loses === loses)));
    return {
      Stage: stage,
      'Cases that consult it': cases.filter(({ without }) => stage in without).length,
      'Switched off, loses on': losses.join('; '),
      'Switched off, gains on': gains.join('; '),
      'Earns its place': losses.length >= FEWEST_DATA_SETS,
    };
  });
  printTable('Stages', summary);
}
