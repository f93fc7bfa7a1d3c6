// Whether columns of numbers are the axes of a space, or each a fact of its own, as ratings and counts are.
import { LIMITS } from '../../common/limits.js';
import { isAxisHeading } from './columns.js';

type Numbers = { heading: string; sample: string[] };

/** More axes than this are one embedding. */
export const MOST_ATTRIBUTES = 12;
/** A scale has few steps, even with halves, or from -5 to 5. */
const MOST_STEPS = 12;
const COUNT = /^\d+([.,]0+)?$/;

const valuesOf = (columns: Numbers[]) => [...new Set(columns.flatMap(({ sample }) => sample))];

/** The columns of an embedding that is spread over many, such as "e0" to "e383". `width` is that of their table. */
export function findEmbedding<Each extends Numbers>(numbers: Each[], width = numbers.length): Each[] {
  const axes = numbers.filter(({ heading }) => isAxisHeading(heading));
  const areMany = axes.length > MOST_ATTRIBUTES;
  // Records have no room for so many columns.
  if (width >= LIMITS.columns) return areMany && width - axes.length < LIMITS.columns ? axes : numbers;
  if (!areMany) return [];
  const isUnheaded = axes.every(({ heading }) => heading === '');
  return isUnheaded || valuesOf(axes).filter((value) => !COUNT.test(value)).length > MOST_STEPS ? axes : [];
}

/** Whether columns of numbers mean something by their headings, though they are many, or numbered as "q1" is. */
export function areScores(numbers: Numbers[]): boolean {
  if (numbers.length > MOST_ATTRIBUTES) return findEmbedding(numbers).length === 0;
  const values = valuesOf(numbers);
  const cells = numbers.reduce((sum, { sample }) => sum + sample.length, 0);
  // A few whole numbers under "x0" and "x1" are likelier to be places on a grid.
  return (
    numbers.length > 3 &&
    numbers.every(({ heading }) => /\d$/.test(heading)) &&
    values.length <= Math.min(MOST_STEPS, cells / 2)
  );
}
