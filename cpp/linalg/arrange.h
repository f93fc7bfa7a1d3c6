// Building a matrix, or moving its entries about.
#pragma once

#include <span>

#include "linalg/matrix.h"
#include "support/random.h"

namespace cks {

Matrix transposed(const Matrix& matrix);
Matrix submatrix(const Matrix& matrix, const Indices& rows, const Indices& cols);
Matrix select_rows(const Matrix& matrix, std::span<const int> rows);

/// Entries from 0 to 1.
Matrix uniform_noise(Index rows, Index cols, Random& random);

/// The matrix with a 1 at each row's partner.
Matrix plan_of(const Indices& partners, Index cols);

/// The rows of the pairs, and their columns.
std::pair<Indices, Indices> unzip(std::span<const Pair> pairs);

/// Exchanges each pair's row and column.
Pairs turned(Pairs pairs);

/// At most `count` of the numbers below `size`, evenly spaced.
Indices evenly_spaced(Index size, Index count);

Matrix side_by_side(const Matrix& left, const Matrix& right);

/// Averages a nearly symmetric matrix with its transpose.
void symmetrise(Matrix& matrix);

}  // namespace cks
