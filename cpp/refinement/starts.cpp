#include "refinement/starts.h"

#include <algorithm>

#include "kernels/kernel.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "solvers/admm.h"
#include "solvers/sinkhorn.h"

namespace cks {
namespace {

constexpr int kConvexSteps = 20;
/// Softer than for a certified solve, so that a few steps go far.
constexpr double kStartStiffness = 40;
constexpr Index kProfileMoments = 4;

/// For each item, the standardised means of its similarities to the powers 1, 2, 4 and 8. A row for each power.
Matrix similarity_profiles(const Matrix& kernel) {
  const float lowest = kernel.minCoeff();
  const float range = std::max(kernel.maxCoeff() - lowest, 1e-30F);
  Matrix moments(kProfileMoments, kernel.rows());
  for_each_row(kernel, [&](Index i) {
    Eigen::ArrayXf powers = (kernel.row(i).transpose().array() - lowest) / range;
    for (Index k = 0; k < kProfileMoments; ++k, powers = powers.cwiseMax(1e-9F).square()) moments(k, i) = powers.mean();
  });
  centre_rows(moments);
  normalise_rows(moments);
  return moments * std::sqrt(static_cast<float>(kernel.rows()));
}

}  // namespace

Matrix convex_start(const Matrix& k, const Matrix& l, const Polytope& polytope, int most_steps, const Progress& progress) {
  const Spectrum k_spectrum = eigendecompose(balanced(k));
  const Spectrum l_spectrum = eigendecompose(balanced(l));
  Admm admm(k_spectrum, l_spectrum, polytope, kStartStiffness);
  const int steps = std::min(kConvexSteps, most_steps);
  for (int step = 1; step <= steps; ++step) {
    admm.step();
    progress.report(static_cast<double>(step) / steps);
  }
  return admm.plan();
}

Matrix profile_start(const Matrix& k, const Matrix& l, const Polytope& polytope) {
  const Matrix a = similarity_profiles(k);
  const Matrix b = similarity_profiles(l);
  Matrix closeness = Matrix::Zero(k.rows(), l.rows());
  for_each_row(closeness, [&](Index i) {
    for (Index d = 0; d < a.rows(); ++d) closeness.row(i).array() -= (b.row(d).array() - a(d, i)).square();
  });
  return plan_of(polytope.constraints().best_partners(closeness), l.rows());
}

Matrix plan_from_logits(Matrix logits, const Polytope& polytope) {
  exponentiate_rows(logits, 1);
  polytope.balance(logits, SinkhornOptions().sweeps);
  return logits;
}

}  // namespace cks
