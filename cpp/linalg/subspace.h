// The ends of a symmetric matrix's spectrum, without paying for all of it.
#pragma once

#include "linalg/decompositions.h"

namespace cks {

/// The `rank` largest eigenpairs, by randomised subspace iteration (Halko, Martinsson and Tropp 2011).
Spectrum leading_eigenpairs(const Matrix& symmetric, Index rank);

/// A close estimate, from above, by Lanczos iteration.
float least_eigenvalue(const Matrix& symmetric);

/// The rows' coordinates along their `rank` principal axes.
Matrix principal_components(Matrix rows, Index rank);

/// The same for items known only by their inner products.
Matrix kernel_components(Matrix kernel, Index rank);

}  // namespace cks
