// After least-squares object matching (Yamada and Sugiyama 2011): ascent of squared-loss mutual information, with the
// ridge and the Gaussian width chosen by cross-validation under the current match.
#include <array>
#include <limits>

#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/scaling.h"
#include "methods/baseline.h"
#include "methods/methods.h"
#include "solvers/mutual_information.h"

namespace cks {
namespace {

/// Of the mean of G's diagonal. Smaller ones fit any pairing, and the match never moves.
constexpr std::array kRidges{3.0, 30.0, 300.0};
/// Multiples of the median rule's gamma.
constexpr std::array kNarrowings{1.0F, 2.0F, 4.0F};
/// Cross-validation under a poor match favours a blunt model, so it is repeated once the match is better.
constexpr int kModelChoices = 2;

struct Fitted {
  KernelPair kernels;
  double ridge = 0;
};

Fitted cross_validate(const Problem& problem, const KernelPair& kernels, const Indices& partners) {
  Fitted best{kernels, kRidges.back()};
  double least_error = std::numeric_limits<double>::infinity();
  for (const float factor : kNarrowings) {
    const KernelPair tried{narrowed(kernels.a, problem.a, factor), narrowed(kernels.b, problem.b, factor)};
    const Matrix matched = submatrix(tried.b, partners, partners);
    for (const double ridge : kRidges) {
      const double error = held_out_error(tried.a, matched, ridge);
      if (!(error < least_error)) continue;
      least_error = error;
      best = {tried, ridge};
    }
    if (!problem.a.set->shape().has_free_width() && !problem.b.set->shape().has_free_width()) break;
  }
  return best;
}

Ascent climb_information(const Fitted& model, const Indices& start, int max_iterations) {
  const KernelPair& kernels = model.kernels;
  const Matrix hollow_b = balanced(kernels.b);
  DensityRatio ratio;
  Indices fitted;
  const auto fit = [&](const Indices& partners) -> const DensityRatio& {
    if (partners != fitted) ratio = fit_density_ratio(kernels.a, submatrix(kernels.b, partners, partners), model.ridge);
    fitted = partners;
    return ratio;
  };
  // K diag(α) P L, without each item's vote for its present partner.
  const auto gradient = [&](const Indices& partners) {
    Matrix weighted = kernels.a;
    weighted.diagonal().setZero();
    scale_rows_and_columns(weighted, Vector::Ones(weighted.rows()), fit(partners).alpha.normalized().cast<float>());
    return sorting_gradient(weighted, hollow_b, partners);
  };
  return ascend(start, gradient, [&](const Indices& partners) { return fit(partners).information; }, max_iterations);
}

}  // namespace

MatchResult match_lsom(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(problem, options, progress, [&](const KernelPair& kernels, int max_iterations, const Progress&) {
    return best_ascent(starting_matches(kernels.a, kernels.b, options.seed), [&](const Indices& start) {
      Ascent ascent{start};
      for (int choice = 0; choice < kModelChoices; ++choice) {
        const Fitted model = cross_validate(problem, kernels, ascent.partners);
        ascent = climb_information(model, ascent.partners, max_iterations);
      }
      // Starts may end on different models, so they are compared on one.
      const Matrix matched =
          submatrix(narrowed(kernels.b, problem.b, kNarrowings[1]), ascent.partners, ascent.partners);
      ascent.objective =
          fit_density_ratio(narrowed(kernels.a, problem.a, kNarrowings[1]), matched, kRidges.front()).information;
      return ascent;
    });
  });
}

}  // namespace cks
