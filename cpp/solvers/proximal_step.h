#pragma once

#include "linalg/decompositions.h"

namespace cks {

/// With K = U diag(λ) Uᵀ and L = V diag(μ) Vᵀ, |KP - PL|² is Σ (λ_i - μ_j)² X_ij² for X = UᵀPV. So in those bases the
/// nearest X that trades the objective against ρ/2 |X - Q|² is an entrywise division, corrected to meet the sums.
class ProximalStep {
 public:
  /// Rows are to sum to 1, and columns to `column_sums`. Both bases must span the vector of ones.
  ProximalStep(const Spectrum& k, const Spectrum& l, const Vector& column_sums);

  /// 2(λ_i - μ_j)².
  [[nodiscard]] const Matrix& curvatures() const { return curvatures_; }
  /// The sums are met reliably only with a ρ above this.
  [[nodiscard]] double least_penalty() const;
  [[nodiscard]] double penalty() const { return penalty_; }
  void set_penalty(double penalty);

  /// Replaces Q by X.
  void apply(Matrix& coefficients) const;

 private:
  Matrix curvatures_;
  double penalty_ = 0;
  /// ρ / (curvature + ρ).
  Matrix damping_;

  /// The sums, in the two bases: X v = u and Xᵀu = column_targets_, with u = Uᵀ1 and v = Vᵀ1.
  VectorD u_;
  VectorD v_;
  VectorD column_targets_;
  VectorD column_pivots_;
  MatrixD coupling_;
  Cholesky schur_;
};

}  // namespace cks
