#include "refinement/starts.h"

#include <algorithm>
#include <array>

#include "linalg/arrange.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "solvers/low_rank_admm.h"

namespace cks {
namespace {

constexpr Index kProfileMoments = 4;
constexpr double kBriefRankPerRoot = 2.5;
constexpr int kBriefSteps = 7;

/// For each item, the standardised means of its similarities to the powers 1, 2, 4 and 8. A row for each power.
Matrix similarity_profiles(const Matrix& kernel) {
  const float lowest = kernel.minCoeff();
  const float range = std::max(kernel.maxCoeff() - lowest, 1e-30F);
  Matrix moments(kProfileMoments, kernel.rows());
  for_each_row(kernel, [&](Index i) {
    std::array<double, kProfileMoments> sums{};
    for (Index j = 0; j < kernel.cols(); ++j) {
      double power = (kernel(i, j) - lowest) / range;
      for (double& sum : sums) sum += std::exchange(power, power * power);
    }
    for (Index k = 0; k < kProfileMoments; ++k) moments(k, i) = static_cast<float>(sums[k]);
  });
  centre_rows(moments);
  normalise_rows(moments);
  return moments * std::sqrt(static_cast<float>(kernel.rows()));
}

}  // namespace

StartSize full_start(Index items) {
  // A large set has more structure to hold, and its refinement takes off from a smaller share of right pairs.
  constexpr Index kLargeSet = 800;
  return items > kLargeSet ? StartSize{128, 10} : StartSize{96, 20};
}

StartSize brief_start(Index items) { return {std::lround(kBriefRankPerRoot * std::sqrt(items)), kBriefSteps, true}; }

Matrix convex_start(const Matrix& k, const Matrix& l, const Polytope& polytope, StartSize size,
                    const Progress& progress) {
  LowRankAdmm admm(k, l, polytope, size.rank, size.rough_bases);
  for (int step = 1; step <= size.steps; ++step) {
    admm.step();
    progress.report(static_cast<double>(step) / size.steps);
  }
  return admm.take_plan();
}

Matrix profile_start(const Matrix& k, const Matrix& l, const Rules& rules) {
  const Matrix a = similarity_profiles(k);
  const Matrix b = similarity_profiles(l);
  Matrix closeness = Matrix::Zero(k.rows(), l.rows());
  for_each_row(closeness, [&](Index i) {
    for (Index d = 0; d < a.rows(); ++d) closeness.row(i).array() -= (b.row(d).array() - a(d, i)).square();
  });
  return plan_of(rules.best_partners(Table(std::move(closeness))), l.rows());
}

}  // namespace cks
