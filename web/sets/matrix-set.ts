// What the kinds that hold a row for each item share.
import { isList } from '../common/values.js';
import { copyMatrix, type DenseMatrix, type MatrixView, viewMatrix } from '../matrices/matrix.js';
import { checkItemCount, type KernelChoice, type SetHeader, type SetView, type Side } from './kind.js';

export type MatrixSet<Name extends string> = SetHeader<Name> & { matrix: DenseMatrix };

export function viewRows(side: Side): MatrixView {
  const given = side.set[side.kind];
  // Too long a list is refused before its rows are visited.
  if (isList(given)) checkItemCount(side, given.length);
  const view = viewMatrix(given, side.path);
  checkItemCount(side, view.rows);
  return view;
}

export function viewMatrixSet<Name extends string>(
  kind: Name,
  rows: MatrixView,
  choice: KernelChoice,
): SetView<MatrixSet<Name>> {
  const header = { kind, count: rows.rows, ...choice };
  return { header, copy: () => ({ ...header, matrix: copyMatrix(rows) }) };
}

export const matrixBuffers = ({ matrix }: MatrixSet<string>): ArrayBuffer[] => [matrix.data.buffer];
