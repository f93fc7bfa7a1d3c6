#pragma once

#include "matching/polytope.h"
#include "solvers/proximal_step.h"

namespace cks {

/// The steps of `Admm` for kernels cut to their leading r eigenpairs, at a cost of mnr in place of mn(m + n).
/// It proves nothing about the optimum, and serves as a start for refinement.
class LowRankAdmm {
 public:
  /// The kernels are taken with a zero diagonal and unit norm.
  LowRankAdmm(const Matrix& k, const Matrix& l, const Polytope& polytope, Index rank, bool rough_bases = false);

  void step();

  Matrix take_plan() { return std::move(plan_); }

 private:
  const Polytope& polytope_;
  Spectrum k_;
  Spectrum l_;
  ProximalStep proximal_;

  /// Y and Z, as in `Admm`, with YV and YᵀU.
  Matrix state_;
  Matrix plan_;
  Matrix state_v_;
  Matrix state_u_;
};

}  // namespace cks
