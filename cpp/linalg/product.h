// The matrix product that every solver spends its time in.
#pragma once

#include <cstdint>

#include "linalg/matrix.h"

namespace cks {

/// One side of a product: a matrix, a block of one or a transpose, read in place.
struct Factor {
  template <typename Expression>
  Factor(const Eigen::MatrixBase<Expression>& matrix)  // NOLINT(google-explicit-constructor)
      : data(matrix.derived().data()),
        rows(matrix.rows()),
        cols(matrix.cols()),
        row_stride(matrix.rowStride()),
        col_stride(matrix.colStride()) {}

  const float* data;
  Index rows;
  Index cols;
  Index row_stride;
  Index col_stride;
};

/// A rough product is nearly twice as quick. Each entry is off by about 1e-5 of |A's row| |B's column|.
enum class Precision : std::uint8_t { kFull, kRough };

/// out += weight * AB. `out` may not overlap a factor.
void add_product(Matrix& out, const Factor& a, const Factor& b, float weight = 1,
                 Precision precision = Precision::kFull);

/// out = AB, reusing the storage of `out`.
void set_product(Matrix& out, const Factor& a, const Factor& b, Precision precision = Precision::kFull);

Matrix product(const Factor& a, const Factor& b, Precision precision = Precision::kFull);

/// AB when it is known to be symmetric, at half the cost.
Matrix symmetric_product(const Factor& a, const Factor& b, Precision precision = Precision::kFull);

/// The inner products of the rows.
inline Matrix gram(const Matrix& rows) { return symmetric_product(rows, rows.transpose()); }

/// AB, skipping the zeros of A when there are enough of them to pay.
Matrix sparse_product(const Matrix& a, const Matrix& b, Precision precision = Precision::kFull);

}  // namespace cks
