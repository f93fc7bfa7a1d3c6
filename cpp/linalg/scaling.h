// Bringing numbers of any size into a range where single precision and the solvers work.
#pragma once

#include "linalg/matrix.h"

namespace cks {

/// The matrix 2^exponent * values. Single precision could not hold every scale that callers use.
struct ScaledMatrix {
  Matrix values;
  int exponent = 0;
};

/// The power of two that brings `largest` into [0.5, 1).
int exponent_of(double largest);

/// The caller's gamma for distances that were divided by 2^exponent. It stays positive, as 0 means the median rule.
double rescaled_gamma(double gamma, int exponent);

/// The rows in single precision, scaled to at most 1. `centred` first subtracts each column's median.
ScaledMatrix single_precision(const MatrixD& rows, bool centred);

/// The rows scaled to unit length.
Matrix unit_rows(const MatrixD& rows);

/// Zeroes the diagonal and scales to unit norm, which makes the spectra of unlike kernels comparable.
/// A kernel with nothing off its diagonal becomes zero.
Matrix balanced(Matrix kernel);

/// The same, after centring.
Matrix centred_and_balanced(Matrix kernel);

}  // namespace cks
