#include "match/match.h"

#include <algorithm>
#include <cmath>

#include "assignment/hungarian.h"
#include "kernels/kernel.h"
#include "linalg/passes.h"
#include "solvers/convex.h"
#include "solvers/hsic.h"

namespace cks {
namespace {

/// Row means below this share of the typical entry are what rounding leaves of a centred kernel.
constexpr double kCentredMeans = 1e-4;
/// A match whose pairs hold less than this multiple of an even share is near flat.
constexpr double kLeastContrast = 1.5;

bool is_centred(const Matrix& kernel) {
  const double norm = frobenius_norm(kernel);
  return norm > 0 && row_sums(kernel).norm() <= kCentredMeans * norm * std::sqrt(kernel.rows());
}

/// For m <= n.
MatchResult match_smaller_to_larger(const ObjectSet& a, const ObjectSet& b, const MatchOptions& options,
                                    const Progress& progress) {
  progress.stage("kernels", 0, 0.05).report(0);
  const ScaledMatrix k = build_kernel(a);
  const ScaledMatrix l = build_kernel(b);
  const Polytope polytope(k.values.rows(), l.values.rows());
  const bool as_given = std::holds_alternative<KernelSet>(a) && std::holds_alternative<KernelSet>(b) &&
                        polytope.rows() == polytope.cols();
  const int exponent = as_given ? std::max(k.exponent, l.exponent) : 0;
  const auto prepare = [&](const ScaledMatrix& kernel) -> Matrix {
    return as_given ? Matrix(kernel.values * std::ldexp(1.0F, kernel.exponent - exponent)) : balanced(kernel.values);
  };
  ConvexOptions convex{.tolerance = options.tolerance};
  if (options.max_iterations > 0) convex.max_iterations = options.max_iterations;
  ConvexSolution solution =
      solve_convex(prepare(k), prepare(l), polytope, convex, progress.stage("solving", 0.05, 0.98));

  progress.stage("assigning", 0.98, 1).report(0);
  MatchResult result;
  result.partners = best_partners(solution.plan);
  double weight = 0;
  for (Index i = 0; i < polytope.rows(); ++i) {
    result.confidence.push_back(std::min(1.0F, solution.plan(i, result.partners[i])));
    weight += result.confidence.back() / static_cast<double>(polytope.rows());
  }
  result.soft = std::move(solution.plan);
  result.reliable = weight * static_cast<double>(polytope.cols()) >= kLeastContrast;
  result.converged = solution.converged;
  result.iterations = solution.iterations;
  result.hsic = std::ldexp(hsic(k.values, l.values, result.partners), k.exponent + l.exponent);
  result.objective = std::ldexp(solution.objective, 2 * exponent);
  result.gap = std::ldexp(solution.gap, 2 * exponent);
  if (is_centred(k.values) || is_centred(l.values)) {
    result.warnings.push_back({"centred-kernel",
                               "A kernel is centred: its rows sum to zero. Centring removes the items' mean "
                               "similarities, the only signal that moves the convex solution off the flat matrix. "
                               "Pass uncentred kernels."});
  }
  if (!result.converged) {
    result.warnings.push_back({"not-converged", "The solver ran out of iterations. Raise maxIterations or tolerance."});
  }
  if (!result.reliable) result.warnings.push_back({"unreliable", "The soft match is nearly flat."});
  return result;
}

}  // namespace

MatchResult match(const ObjectSet& a, const ObjectSet& b, const MatchOptions& options, const Progress& progress) {
  if (count_items(a) <= count_items(b)) return match_smaller_to_larger(a, b, options, progress);
  MatchResult result = match_smaller_to_larger(b, a, options, progress);
  result.partners = invert(result.partners, count_items(a));
  std::vector<float> confidence;
  for (const int partner : result.partners) confidence.push_back(partner == kNone ? 0 : result.confidence[partner]);
  result.confidence = std::move(confidence);
  result.soft = transposed(result.soft);
  return result;
}

}  // namespace cks
