// Inverses of positive definite matrices, built from the packed product.
#pragma once

#include "linalg/matrix.h"

namespace cks {

/// The lower triangular M with M A Mᵀ = I.
Matrix inverse_cholesky_factor(Matrix positive_definite);

Matrix inverse(Matrix positive_definite);

}  // namespace cks
