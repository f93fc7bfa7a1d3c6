// From any set to its kernel.
#pragma once

#include "kernels/object_set.h"

namespace cks {

/// The kernel that the set asks for. 'auto' is linear for documents and Gaussian for the rest.
ScaledMatrix build_kernel(const ObjectSet& set);

/// The rows in single precision, scaled to at most 1. `centred` first subtracts each column's median.
ScaledMatrix single_precision(const MatrixD& rows, bool centred);

/// The rows scaled to unit length.
Matrix unit_rows(const MatrixD& rows);

/// Averages a nearly symmetric matrix with its transpose.
void symmetrise(Matrix& matrix);

/// Zeroes the diagonal and scales to unit norm, which makes the spectra of unlike kernels comparable.
/// A kernel with nothing off its diagonal becomes zero.
Matrix balanced(Matrix kernel);

}  // namespace cks
