#include "linalg/subspace.h"

#include <algorithm>

#include "linalg/arrange.h"
#include "linalg/inverse.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "support/random.h"

namespace cks {
namespace {

constexpr Index kOversampling = 16;
/// Up to this size the whole decomposition takes milliseconds.
constexpr Index kAlwaysExact = 256;
/// A few eigenvectors can afford to be exact; many are wanted only for the space that they span.
constexpr Index kVectorSteps = 400;
constexpr Index kFewestPowerSteps = 3;
constexpr Index kRoughPowerSteps = 2;
constexpr Index kLanczosSteps = 20;

Matrix random_directions(Index rows, Index cols) {
  Random random(0);
  return uniform_noise(rows, cols, random).array() - 0.5F;
}

/// Nearly orthonormal rows with the same span, by shifted Cholesky QR (Fukaya et al. 2020), which is all products.
Matrix separated_rows(Matrix rows) {
  // For each row. It outweighs the rounding of the overlaps, so that dependent rows shrink and do not blow up.
  constexpr float kShift = 1e-6F;
  normalise_rows(rows);
  Matrix overlaps = gram(rows);
  overlaps.diagonal().array() += kShift * static_cast<float>(rows.rows());
  return product(inverse_cholesky_factor(std::move(overlaps)), rows);
}

/// Rows that are nearly orthonormal need only one more Cholesky QR. Others need the slower Householder QR.
Matrix orthonormalised(Matrix rows) {
  constexpr float kSafeDeviation = 0.5F;
  const Matrix overlaps = gram(rows);
  const float deviation = (overlaps - Matrix::Identity(rows.rows(), rows.rows())).norm();
  return deviation < kSafeDeviation ? product(inverse_cholesky_factor(overlaps), rows)
                                    : orthonormal_rows(std::move(rows));
}

}  // namespace

Spectrum leading_eigenpairs(const Matrix& symmetric, Index rank, bool rough) {
  rank = std::min(rank, symmetric.rows());
  if (symmetric.rows() <= std::max(kAlwaysExact, 2 * (rank + kOversampling))) {
    const Spectrum whole = eigendecompose(symmetric);
    return {whole.values.head(rank), whole.vectors.leftCols(rank)};
  }
  Matrix basis = random_directions(rank + kOversampling, symmetric.rows());
  const Index steps = rough ? kRoughPowerSteps : std::max(kFewestPowerSteps, kVectorSteps / basis.rows());
  for (Index step = 1; step <= steps; ++step) basis = separated_rows(product(basis, symmetric, Precision::kRough));
  basis = orthonormalised(std::move(basis));
  const Spectrum within =
      eigendecompose(symmetric_product(product(basis, symmetric, Precision::kRough), basis.transpose()));
  return {within.values.head(rank), product(basis.transpose(), within.vectors.leftCols(rank))};
}

float least_eigenvalue(const Matrix& symmetric) {
  const Index steps = std::min(kLanczosSteps, symmetric.rows());
  Matrix basis = random_directions(steps, symmetric.rows());
  Matrix images(steps, symmetric.rows());
  for (Index k = 0; k < steps; ++k) {
    // A trace of the random row is kept, so that the basis goes on growing past an invariant subspace.
    if (k > 0) basis.row(k) = images.row(k - 1).normalized() + 1e-4F * basis.row(k).normalized();
    for (Index pass = 0; pass < 2 * k; ++pass)
      basis.row(k) -= basis.row(k).dot(basis.row(pass % k)) * basis.row(pass % k);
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

Matrix with_singular_values_raised(const Matrix& matrix, float power) {
  constexpr float kLeastSquare = 1e-6F;
  const auto [squares, vectors] = eigendecompose(symmetric_product(matrix.transpose(), matrix));
  const Vector gains = squares.array().max(kLeastSquare * squares[0] + 1e-30F).pow((power - 1) / 2);
  Matrix scaled = product(matrix, vectors);
  scale_rows_and_columns(scaled, Vector::Ones(scaled.rows()), gains);
  return product(scaled, vectors.transpose());
}

Matrix kernel_components(Matrix kernel, Index rank) {
  centre(kernel);
  Spectrum spectrum = leading_eigenpairs(kernel, rank);
  scale_rows_and_columns(spectrum.vectors, Vector::Ones(kernel.rows()), spectrum.values.cwiseMax(0).cwiseSqrt());
  return std::move(spectrum.vectors);
}

}  // namespace cks
