#include "linalg/subspace.h"

#include <algorithm>

#include "linalg/inverse.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "support/random.h"

namespace cks {
namespace {

constexpr Index kOversampling = 16;
constexpr int kPowerSteps = 3;
constexpr Index kLanczosSteps = 20;
/// Added to the Gram matrix of unit rows, so that dependent rows do not break its factorisation.
constexpr float kGramShift = 1e-5F;

Matrix random_directions(Index rows, Index cols) {
  Random random(0);
  return uniform_noise(rows, cols, random).array() - 0.5F;
}

/// Shifted Cholesky QR. One pass keeps the rows apart; a second makes them orthonormal.
void orthonormalise_rows(Matrix& rows, int passes) {
  for (int pass = 0; pass < passes; ++pass) {
    normalise_rows(rows);
    Matrix overlaps = gram(rows);
    overlaps.diagonal().array() += kGramShift;
    rows = product(inverse_cholesky_factor(std::move(overlaps)), rows);
  }
  normalise_rows(rows);
}

}  // namespace

Spectrum leading_eigenpairs(const Matrix& symmetric, Index rank) {
  rank = std::min(rank, symmetric.rows());
  if (2 * (rank + kOversampling) >= symmetric.rows()) {
    const Spectrum whole = eigendecompose(symmetric);
    return {whole.values.head(rank), whole.vectors.leftCols(rank)};
  }
  Matrix basis = random_directions(rank + kOversampling, symmetric.rows());
  for (int step = 1; step <= kPowerSteps; ++step) {
    basis = product(basis, symmetric, Precision::kRough);
    orthonormalise_rows(basis, step == kPowerSteps ? 2 : 1);
  }
  const Spectrum within = eigendecompose(symmetric_product(product(basis, symmetric, Precision::kRough), basis.transpose()));
  return {within.values.head(rank), product(basis.transpose(), within.vectors.leftCols(rank))};
}

float least_eigenvalue(const Matrix& symmetric) {
  const Index steps = std::min(kLanczosSteps, symmetric.rows());
  Matrix basis = random_directions(steps, symmetric.rows());
  Matrix images(steps, symmetric.rows());
  for (Index k = 0; k < steps; ++k) {
    // A trace of the random row is kept, so that the basis goes on growing past an invariant subspace.
    if (k > 0) basis.row(k) = images.row(k - 1).normalized() + 1e-4F * basis.row(k).normalized();
    for (Index pass = 0; pass < 2 * k; ++pass) basis.row(k) -= basis.row(k).dot(basis.row(pass % k)) * basis.row(pass % k);
    basis.row(k).normalize();
    for_each_row(symmetric, [&](Index i) { images(k, i) = symmetric.row(i).dot(basis.row(k)); });
  }
  return eigendecompose(symmetric_product(images, basis.transpose())).values[steps - 1];
}

Matrix principal_components(Matrix rows, Index rank) {
  centre_columns(rows);
  if (rows.cols() <= rows.rows()) {
    return product(rows, leading_eigenpairs(symmetric_product(rows.transpose(), rows), rank).vectors);
  }
  return kernel_components(gram(rows), rank);
}

Matrix kernel_components(Matrix kernel, Index rank) {
  centre(kernel);
  Spectrum spectrum = leading_eigenpairs(kernel, rank);
  scale_rows_and_columns(spectrum.vectors, Vector::Ones(kernel.rows()), spectrum.values.cwiseMax(0).cwiseSqrt());
  return std::move(spectrum.vectors);
}

}  // namespace cks
