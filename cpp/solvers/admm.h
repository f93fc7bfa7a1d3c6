#pragma once

#include "linalg/product.h"
#include "matching/polytope.h"
#include "solvers/proximal_step.h"

namespace cks {

/// ADMM steps for min |KP - PL|² over a polytope, in Douglas-Rachford form.
/// The state Y is kept in the kernels' eigenbases, for the proximal step. The other step clips Y at zero, to give Z.
class Admm {
 public:
  /// The penalty ρ starts at `stiffness` times the median curvature 2(λ_i - μ_j)².
  Admm(const Spectrum& k, const Spectrum& l, const Polytope& polytope, double stiffness);

  void step(Precision precision);

  /// Moves ρ towards the value at which the plan and its multipliers advance alike.
  void adapt_penalty();

  /// Non-negative and sparse, but only close to the sums.
  [[nodiscard]] const Matrix& plan() const { return plan_; }

  /// The last iterate that meets the sums. It may have negative entries.
  [[nodiscard]] Matrix unclipped_plan() const;

  /// The multipliers of P >= 0: at the optimum, the objective's gradient less a potential for each row and column.
  [[nodiscard]] Matrix multipliers() const;

 private:
  [[nodiscard]] Matrix to_spectral(const Matrix& plan, Precision precision = Precision::kFull) const;
  [[nodiscard]] Matrix from_spectral(const Matrix& coefficients, Precision precision = Precision::kFull) const;

  const Spectrum& k_;
  const Spectrum& l_;
  const Polytope& polytope_;
  ProximalStep proximal_;

  Matrix spectral_state_;
  Matrix spectral_plan_;
  Matrix spectral_unclipped_;
  Matrix state_;
  Matrix plan_;
  /// As they were when ρ was last adapted.
  Matrix last_plan_;
  Matrix last_multipliers_;
};

}  // namespace cks
