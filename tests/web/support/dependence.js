// How strongly two kernels depend on each other under a match, in double precision and with no help from the package.
import { permute, range, sum } from 'd3-array';
import { Matrix, solve } from 'ml-matrix';
import { centre } from './sets.js';

const inOrder = (kernel, partners) => permute(kernel, partners).map((row) => permute(row, partners));

export function hsic(k, l, partners) {
  const matched = centre(inOrder(l, partners));
  return sum(centre(k), (row, i) => sum(row, (entry, j) => entry * matched[i][j])) / k.length ** 2;
}

/** The least-squares estimate of squared-loss mutual information. `ridge` is a multiple of the mean of G's diagonal. */
export function mutualInformation(k, l, partners, ridge) {
  const n = k.length;
  const [first, second] = [k, inOrder(l, partners)].map((rows) => new Matrix(rows));
  const g = first
    .mmul(first)
    .mul(second.mmul(second))
    .div(n * n);
  const h = Matrix.columnVector(Matrix.mul(first, second).mean('row'));
  const alpha = solve(Matrix.add(g, Matrix.eye(n, n, (ridge * g.trace()) / n)), h);
  return (alpha.dot(h) - 1) / 2;
}

/** The matches that differ from this one by a single exchange of partners. */
export function exchanges(partners) {
  return partners.flatMap((_, i) => range(i).map((j) => partners.with(i, partners[j]).with(j, partners[i])));
}
