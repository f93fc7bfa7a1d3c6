// Eigen's dense factorisations, compiled in one place because they are slow to build and large.
#pragma once

#include "linalg/matrix.h"

namespace cks {

struct Spectrum {
  /// Largest first.
  Vector values;
  /// Column k belongs to values[k].
  Matrix vectors;
};

Spectrum eigendecompose(const Matrix& symmetric);

/// Orthonormal rows that span the given ones, even if those are dependent. For rows <= cols.
Matrix orthonormal_rows(Matrix rows);

/// Solves Ax = b for one positive definite A and many b.
class Cholesky {
 public:
  Cholesky() = default;
  explicit Cholesky(const MatrixD& positive_definite);

  [[nodiscard]] VectorD solve(VectorD b) const;

 private:
  Eigen::MatrixXd lower_;
};

/// ABᵀ in double precision.
MatrixD precise_product(const MatrixD& a, const MatrixD& b_transposed);

}  // namespace cks
