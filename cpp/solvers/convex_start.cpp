#include "solvers/convex_start.h"

#include <cmath>

#include "solvers/low_rank_admm.h"

namespace cks {
namespace {

constexpr double kBriefRankPerRoot = 2.5;
constexpr int kBriefSteps = 7;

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

}  // namespace cks
