// Arithmetic in single passes over a matrix.
#pragma once

#include <span>

#include "linalg/matrix.h"

namespace cks {

/// values = exp(scale * values).
void exponentiate(std::span<float> values, float scale);

inline std::span<float> row_span(Matrix& matrix, Index i) {
  return {matrix.row(i).data(), static_cast<std::size_t>(matrix.cols())};
}

Vector row_sums(const Matrix& matrix);
Vector column_sums(const Matrix& matrix);
Eigen::RowVectorXf column_means(const Matrix& matrix);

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

}  // namespace cks
