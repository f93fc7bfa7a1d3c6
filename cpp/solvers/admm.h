#pragma once

#include "linalg/decompositions.h"
#include "solvers/polytope.h"

namespace cks {

/// ADMM steps for min |KP - PL|² over a polytope, in Douglas-Rachford form.
///
/// With K = U diag(λ) Uᵀ and L = V diag(μ) Vᵀ the objective is Σ (λ_i - μ_j)² (UᵀPV)²_ij. So the state Y is kept in
/// those bases, where the step that meets the row and column sums is an entrywise division. The other step clips Y at
/// zero.
class Admm {
 public:
  /// The penalty ρ starts at `stiffness` times the median curvature 2(λ_i - μ_j)².
  Admm(const Spectrum& k, const Spectrum& l, const Polytope& polytope, double stiffness);

  void step();

  /// Moves ρ towards the value that keeps the plan and its multipliers of like size.
  void adapt_penalty();

  /// Non-negative and sparse, but only close to the sums.
  [[nodiscard]] const Matrix& plan() const { return plan_; }

  /// The last iterate that meets the sums. It may have negative entries.
  [[nodiscard]] Matrix unclipped_plan() const;

  /// The multipliers of P >= 0: at the optimum, the objective's gradient less a potential for each row and column.
  [[nodiscard]] Matrix multipliers() const;

 private:
  [[nodiscard]] Matrix to_spectral(const Matrix& plan) const;
  [[nodiscard]] Matrix from_spectral(const Matrix& coefficients) const;
  void set_penalty(double penalty);
  void meet_sums(Matrix& coefficients) const;

  const Spectrum& k_;
  const Spectrum& l_;
  const Polytope& polytope_;
  double penalty_ = 0;
  double least_penalty_ = 0;
  /// ρ / (curvature + ρ).
  Matrix damping_;

  /// The sums, in the two bases: X v = u and Xᵀu = column_targets_, with u = Uᵀ1 and v = Vᵀ1.
  VectorD u_;
  VectorD v_;
  VectorD column_targets_;
  VectorD column_pivots_;
  MatrixD coupling_;
  Cholesky schur_;

  Matrix spectral_state_;
  Matrix spectral_plan_;
  Matrix spectral_unclipped_;
  Matrix state_;
  Matrix plan_;
};

}  // namespace cks
