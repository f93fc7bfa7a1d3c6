// Checks the target of a layout, and copies it.

import { checkLimit, LIMITS } from '../common/limits.js';
import { refusal } from '../common/mention.js';
import { isPositiveCount, isRecord, mustBe, presentKeys } from '../common/values.js';
import type { DenseMatrix, Shape } from '../matrices/matrix.js';
import { copyMatrix, entryPath, viewMatrix } from '../matrices/matrix.js';
import type { Places } from '../protocol/messages.js';

const FORMS = '{ rows, cols } or { points }';

export function snapshotTarget(target: unknown, itemCount: number): Places {
  if (target === undefined) return nearSquareGrid(itemCount);
  if (!isRecord(target)) throw mustBe('invalid-input', 'target', FORMS, target);
  const keys = presentKeys(target).sort().join(', ');
  if (keys === 'cols, rows') return readGrid(target, itemCount);
  if (keys === 'points') return { points: copyPoints(target.points, itemCount) };
  throw refusal(
    'invalid-input',
    'target',
    `is { ${keys} }. Give it as ${FORMS}, or pass undefined for a near-square grid. Options come after it.`,
  );
}

function nearSquareGrid(itemCount: number): Shape {
  const cols = Math.ceil(Math.sqrt(itemCount));
  return { rows: Math.ceil(itemCount / cols), cols };
}

function readGrid({ rows, cols }: Record<string, unknown>, itemCount: number): Shape {
  if (!isPositiveCount(rows)) throw mustBe('invalid-input', 'target.rows', 'a positive integer', rows);
  if (!isPositiveCount(cols)) throw mustBe('invalid-input', 'target.cols', 'a positive integer', cols);
  checkLimit('target', rows * cols, 'cells', LIMITS.layout.cells, 'Use fewer rows or columns.');
  if (rows * cols >= itemCount) return { rows, cols };
  throw refusal(
    'invalid-input',
    'target',
    `has ${rows} × ${cols} = ${rows * cols} cells, too few for the set's ${itemCount} items. ` +
      'Add rows or columns, or leave it out.',
  );
}

function copyPoints(given: unknown, itemCount: number): DenseMatrix {
  const view = viewMatrix(given, 'target.points');
  const { path, rows, cols } = view;
  checkLimit(path, rows, 'points', LIMITS.layout.points, 'Sample the shape more coarsely.');
  if (rows < itemCount) {
    throw refusal(
      'invalid-input',
      path,
      `has ${rows} rows, too few for the set's ${itemCount} items. Give at least one point for each item.`,
    );
  }
  if (cols !== 2) throw refusal('invalid-input', path, `is ${rows} × ${cols}. Give each point as [x, y].`);
  const points = copyMatrix(view);
  const bad = points.data.findIndex((value) => !Number.isFinite(value));
  if (bad >= 0) throw mustBe('invalid-input', entryPath(path, cols, bad), 'a finite number', points.data[bad]);
  return points;
}
