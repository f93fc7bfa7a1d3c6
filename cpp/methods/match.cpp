#include "methods/match.h"

#include <array>
#include <cmath>
#include <string_view>

#include "linalg/arrange.h"
#include "methods/methods.h"
#include "methods/problem.h"
#include "methods/rating.h"
#include "solvers/hsic.h"
#include "support/error.h"

namespace cks {
namespace {

/// No method but the default takes more. Beyond it, whole kernels would cost more than the match did.
constexpr Index kMostItemsForExactHsic = 3000;
constexpr Index kPairsSampledForHsic = 1000;

constexpr std::array<std::pair<std::string_view, decltype(&match_auto)>, 8> kMethods{{
    {"auto", match_auto},
    {"cks", match_cks},
    {"ks", match_ks},
    {"ks-p", match_ks_p},
    {"lsom", match_lsom},
    {"manifold", match_manifold},
    {"cca", match_cca},
    {"length", match_length},
}};

MatchResult solve(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  for (const auto& [name, method] : kMethods) {
    if (name == options.method) return method(problem, options, progress);
  }
  throw Error("invalid-option", "options.method '" + options.method + "' is not a method.");
}

/// Kernels near the largest number have figures beyond it.
double finite(double figure) {
  return std::clamp(figure, std::numeric_limits<double>::lowest(), std::numeric_limits<double>::max());
}

double hsic_of(const Problem& problem, const Pairs& pairs) {
  if (std::max(problem.a.set->size(), problem.b.set->size()) <= kMostItemsForExactHsic &&
      problem.pairing == Pairing::kOneToOne) {
    const ScaledMatrix k = problem.a.kernel();
    const ScaledMatrix l = problem.b.kernel();
    return std::ldexp(hsic(k.values, l.values, unzip(pairs).second), k.exponent + l.exponent);
  }
  Indices rows;
  Indices cols;
  for (const int k : evenly_spaced(std::ssize(pairs), kPairsSampledForHsic)) {
    rows.push_back(problem.a.items[pairs[k].row]);
    cols.push_back(problem.b.items[pairs[k].col]);
  }
  const ScaledMatrix k = problem.a.set->shape().subset(rows)->kernel();
  const ScaledMatrix l = problem.b.set->shape().subset(cols)->kernel();
  return std::ldexp(sampled_hsic(k.values, l.values, std::ssize(pairs)), k.exponent + l.exponent);
}

void add_warnings(MatchResult& result, const Problem& problem) {
  if (!result.converged) {
    result.warnings.push_back({"not-converged",
                               "The solver stopped before it had converged, so the result may not be its best. "
                               "Raise maxIterations or, under 'cks', tolerance."});
  }
  if (result.symmetric) {
    result.warnings.push_back({"symmetric",
                               "Several quite different pairings fit equally well, because the sets have a symmetry. "
                               "A few known pairs, or hints, would choose among them."});
  }
  const double expected = std::reduce(result.confidence.begin(), result.confidence.end(), 0.0);
  if (result.reliable && 2 * expected < static_cast<double>(result.pairs.size())) {
    result.warnings.push_back(
        {"partial", "Only about " + std::to_string(std::lround(expected)) + " pairs are likely to be right, of " +
                        std::to_string(result.pairs.size()) +
                        " possible. The other items may have no partner. Go by each pair's confidence."});
  }
  if (result.reliable) return;
  result.warnings.push_back({"unreliable", problem.a.size() < kTinySet
                                               ? "There are too few items to tell a real match from a chance one. "
                                                 "Check the pairs, or add more items."
                                               : "No pairing fits clearly better than chance, so the sets may not "
                                                 "correspond. Treat any pairs as guesses."});
}

}  // namespace

MatchResult match(const ItemSet& a, const ItemSet& b, const MatchOptions& options, const Progress& progress) {
  const Problem problem(a, b, options);
  if (problem.a.size() == 0) {
    const std::optional<double> zero = options.method == "cks" ? std::optional(0.0) : std::nullopt;
    return problem.restore({.reliable = true,
                            .converged = true,
                            .objective = zero,
                            .gap = zero,
                            .overlap = options.method == "auto" ? std::optional(0.0) : std::nullopt});
  }

  MatchResult result = solve(problem, options, progress);
  result.hsic = finite(hsic_of(problem, result.pairs));
  for (std::optional<double>* figure : {&result.objective, &result.gap}) {
    if (*figure) *figure = finite(**figure);
  }
  add_warnings(result, problem);
  return problem.restore(std::move(result));
}

}  // namespace cks
