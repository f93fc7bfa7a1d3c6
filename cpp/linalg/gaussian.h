#pragma once

#include "linalg/matrix.h"

namespace cks {

/// Between every two rows.
Matrix squared_distances(const Matrix& rows);

Matrix squared_distances_from_gram(Matrix inner_products);

/// The median of the positive entries, or 0. With duplicate items the plain median can be zero.
float median_positive(const Matrix& squared_distances);

/// exp(-gamma d²). A gamma of 0 asks for 1 / median d².
Matrix gaussian_kernel(Matrix squared_distances, double gamma = 0);

}  // namespace cks
