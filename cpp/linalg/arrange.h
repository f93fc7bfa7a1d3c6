// Building a matrix, or moving its entries about.
#pragma once

#include "linalg/matrix.h"
#include "support/random.h"

namespace cks {

Matrix transposed(const Matrix& matrix);
Matrix submatrix(const Matrix& matrix, const Indices& rows, const Indices& cols);

/// Entries from 0 to 1.
Matrix uniform_noise(Index rows, Index cols, Random& random);

/// The matrix with a 1 at each row's partner.
Matrix plan_of(const Indices& partners, Index cols);

Matrix side_by_side(const Matrix& left, const Matrix& right);

/// Averages a nearly symmetric matrix with its transpose.
void symmetrise(Matrix& matrix);

}  // namespace cks
