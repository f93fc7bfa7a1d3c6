// From any set to its kernel.
#pragma once

#include "kernels/object_set.h"

namespace cks {

/// The kernel that the set asks for. 'auto' is linear for documents and Gaussian for the rest.
ScaledMatrix build_kernel(const ObjectSet& set);

/// Whether that kernel is a Gaussian whose width the caller has left open.
bool has_free_width(const ObjectSet& set);

/// Up to a common factor: the set's own distances, or else those that its kernel implies.
Matrix item_distances(const ObjectSet& set);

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
