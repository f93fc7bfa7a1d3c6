#include <algorithm>
#include <cmath>

#include "linalg/passes.h"
#include "linalg/scaling.h"
#include "methods/methods.h"
#include "methods/second_opinion.h"
#include "solvers/convex.h"

namespace cks {
namespace {

/// Row means below this share of the typical entry are what rounding leaves of a centred kernel.
constexpr double kCentredMeans = 1e-4;

bool is_centred(const Matrix& kernel) {
  const double norm = frobenius_norm(kernel);
  return norm > 0 && row_sums(kernel).norm() <= kCentredMeans * norm * std::sqrt(kernel.rows());
}

}  // namespace

MatchResult match_cks(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  progress.announce("kernels");
  ScaledMatrix k = problem.a.kernel();
  ScaledMatrix l = problem.b.kernel();
  const Polytope polytope(problem.a.size(), problem.b.size(), problem.constraints);
  const bool as_given =
      problem.a.set->shape().is_kernel() && problem.b.set->shape().is_kernel() && polytope.rows() == polytope.cols();
  const int exponent = as_given ? std::max(k.exponent, l.exponent) : 0;
  const auto prepare = [&](const ScaledMatrix& kernel) -> Matrix {
    return as_given ? Matrix(kernel.values * std::ldexp(1.0F, kernel.exponent - exponent)) : balanced(kernel.values);
  };
  const ConvexOptions convex{options.tolerance, options.iterations_or(ConvexOptions().max_iterations)};
  ConvexSolution solution =
      solve_convex(prepare(k), prepare(l), polytope, convex, progress.stage("solving", 0.03, 0.93));

  MatchResult result{.converged = solution.converged,
                     .iterations = solution.iterations,
                     .objective = std::ldexp(solution.objective, 2 * exponent),
                     .gap = std::ldexp(solution.gap, 2 * exponent)};
  const bool centred = is_centred(k.values) || is_centred(l.values);
  const Indices partners = polytope.constraints().best_partners(solution.plan);
  complete_result(result, partners, std::move(solution.plan), {std::move(k.values), std::move(l.values)}, problem,
                  options, progress.stage("confidence", 0.93, 1));
  if (centred && (as_given || !result.reliable)) {
    result.warnings.push_back({"centred-kernel",
                               "A kernel is centred: its rows sum to zero. Centring removes the items' mean "
                               "similarities, the only signal that moves the convex solution off the flat matrix. "
                               "Pass uncentred kernels, or use method 'auto'."});
  }
  return result;
}

}  // namespace cks
