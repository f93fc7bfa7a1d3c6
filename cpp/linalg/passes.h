// Single passes over a matrix.
#pragma once

#include <span>

#include "linalg/matrix.h"
#include "support/random.h"

namespace cks {

/// values = exp(scale * values + offset).
void exponentiate(std::span<float> values, float scale, float offset = 0);

inline std::span<float> row_span(Matrix& matrix, Index i) {
  return {matrix.row(i).data(), static_cast<std::size_t>(matrix.cols())};
}

Vector row_sums(const Matrix& matrix);
Vector column_sums(const Matrix& matrix);

/// The Frobenius inner product, summed in double precision across rows.
double inner_product(const Matrix& a, const Matrix& b);
double frobenius_norm(const Matrix& matrix);

/// The standard deviation of all the entries.
double spread(const Matrix& matrix);

void scale(Matrix& matrix, double factor);

/// Entry (i, j) is multiplied by left[i] * right[j].
void scale_rows_and_columns(Matrix& matrix, const Vector& left, const Vector& right);

/// Rows of zeros stay zero.
void normalise_rows(Matrix& matrix);

/// Makes every row sum to zero.
void centre_rows(Matrix& matrix);
void centre_columns(Matrix& matrix);
/// Both.
void centre(Matrix& matrix);

Matrix transposed(const Matrix& matrix);
Matrix submatrix(const Matrix& matrix, const Indices& rows, const Indices& cols);

/// The value below which `share` of them lie; 0 for none.
float quantile(std::vector<float> values, double share);

/// The positions of the `count` largest values, largest first.
Indices largest_entries(std::span<const float> values, Index count);

/// The same, without allocating. There must be a value for each position.
void find_largest(std::span<const float> values, std::span<int> positions);

/// Entries from 0 to 1.
Matrix uniform_noise(Index rows, Index cols, Random& random);

/// The matrix with a 1 at each row's partner.
Matrix plan_of(const Indices& partners, Index cols);

/// For each row, the columns of its smallest entries off the diagonal.
std::vector<Indices> nearest_others(const Matrix& distances, Index count);

Matrix side_by_side(const Matrix& left, const Matrix& right);

}  // namespace cks
