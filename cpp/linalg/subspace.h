// The ends of a symmetric matrix's spectrum, without paying for all of it.
#pragma once

#include "linalg/decompositions.h"

namespace cks {

/// The `rank` largest eigenpairs, by randomised subspace iteration (Halko, Martinsson and Tropp 2011).
/// It is all matrix products, which are quick and use every thread; a Lanczos solver such as Spectra's is slower on
/// thousands of items, where the time matters, and would be a second dependency.
/// With `rough`, only the space that they span is close.
Spectrum leading_eigenpairs(const Matrix& symmetric, Index rank, bool rough = false);

/// A close estimate, from above, by Lanczos iteration.
float least_eigenvalue(const Matrix& symmetric);

/// The rows' coordinates along their `rank` principal axes.
Matrix principal_components(Matrix rows, Index rank);

/// U diag(s^power) Vᵀ for the matrix U diag(s) Vᵀ. A power of 0 gives the nearest rotation, and -1 inverts a symmetric
/// matrix. Directions far shorter than the longest are damped, not stretched.
Matrix with_singular_values_raised(const Matrix& matrix, float power);

/// As `principal_components`, for items known only by their inner products.
Matrix kernel_components(Matrix kernel, Index rank);

}  // namespace cks
