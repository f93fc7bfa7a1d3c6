#include "methods/baseline.h"

#include "linalg/passes.h"
#include "linalg/scaling.h"
#include "matching/soft_plan.h"
#include "methods/second_opinion.h"

namespace cks {
namespace {

/// Per standard deviation of the scores.
constexpr double kBaselineSharpness = 8;

}  // namespace

MatchResult run_baseline(const Problem& problem, const MatchOptions& options, const Progress& progress,
                         const Baseline& method) {
  progress.announce("kernels");
  const KernelPair kernels{problem.a.kernel().values, problem.b.kernel().values};
  Ascent ascent = method(kernels, options.iterations_or(kSortingIterations), progress.stage("solving", 0.05, 0.8));

  centre(ascent.scores);
  const double deviation = spread(ascent.scores);
  scale(ascent.scores, deviation > 1e-20 ? kBaselineSharpness / deviation : 0);
  MatchResult result{.converged = ascent.converged, .iterations = ascent.iterations};
  complete_result(result, ascent.partners, soft_plan(std::move(ascent.scores), {}), kernels, problem, options,
                  progress.stage("confidence", 0.8, 1));
  return result;
}

Matrix narrowed(const Matrix& kernel, const Side& side, float factor) {
  if (!side.set->shape().has_free_width()) return kernel;
  return kernel.unaryExpr([factor](float entry) { return entry > 1e-4F ? std::pow(entry, factor) : 0; });
}

}  // namespace cks
