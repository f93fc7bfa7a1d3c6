#include "methods/baseline.h"

#include "confidence/second_opinion.h"
#include "kernels/kernel.h"
#include "linalg/passes.h"
#include "solvers/soft_plan.h"

namespace cks {
namespace {

/// Per standard deviation of the scores.
constexpr double kBaselineSharpness = 8;

}  // namespace

MatchResult run_baseline(const Problem& problem, const MatchOptions& options, const Progress& progress,
                         const Baseline& method) {
  progress.announce("kernels");
  KernelPair kernels{problem.a.kernel().values, problem.b.kernel().values};
  Ascent ascent = method(kernels, options.iterations_or(kSortingIterations), progress.stage("solving", 0.05, 0.8));

  centre(ascent.scores);
  const double deviation = spread(ascent.scores);
  scale(ascent.scores, deviation > 1e-20 ? kBaselineSharpness / deviation : 0);
  MatchResult result{.partners = std::move(ascent.partners),
                     .soft = soft_plan(std::move(ascent.scores), {}),
                     .converged = ascent.converged,
                     .iterations = ascent.iterations};
  rate_match(result, std::move(kernels), Polytope(problem.a.size(), problem.b.size()),
             progress.stage("confidence", 0.8, 1));
  return result;
}

Matrix narrowed(const Matrix& kernel, const Side& side, float factor) {
  if (!has_free_width(*side.set)) return kernel;
  return kernel.unaryExpr([factor](float entry) { return entry > 1e-4F ? std::pow(entry, factor) : 0; });
}

}  // namespace cks
