import type { LayoutTarget } from 'convex-kernelized-sorting';
import { counted } from '../format.ts';
import type { Plan } from './plan.ts';
import { textShape } from './text-shape.ts';

export function targetOf({ shape, rows, cols, text }: Plan, count: number): LayoutTarget | undefined {
  if (shape === 'text') return { points: textShape(text, count) };
  if (rows === undefined && cols === undefined) return undefined;
  if ([rows, cols].some((side) => side !== undefined && !(Number.isInteger(side) && side > 0))) {
    throw new Error('Rows and columns must be whole numbers, 1 or more.');
  }
  const across = (side = 1) => Math.ceil(count / side);
  const grid = { rows: rows ?? across(cols), cols: cols ?? across(rows) };
  const cells = grid.rows * grid.cols;
  // Rows that would stay empty are left off, so that the others are full.
  if (cells >= count) return { rows: across(grid.cols), cols: Math.min(grid.cols, count) };
  throw new Error(
    `A grid of ${rows} × ${cols} has ${counted(cells, 'cell')}, too few for ${counted(count, 'item')}. ` +
      'Add rows or columns, or leave one of the two empty.',
  );
}
