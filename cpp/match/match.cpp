#include "match/match.h"

#include <cmath>

#include "match/problem.h"
#include "methods/methods.h"
#include "solvers/hsic.h"

namespace cks {
namespace {

/// Below this many items, chance alignments are as good as real ones.
constexpr Index kTinySet = 20;

MatchResult solve(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  switch (options.method) {
    case Method::kCks:
      return match_cks(problem, options, progress);
    case Method::kAuto:
      break;
  }
  return match_auto(problem, options, progress);
}

double hsic_of(const Problem& problem, const Indices& partners) {
  const ScaledMatrix k = problem.a.kernel();
  const ScaledMatrix l = problem.b.kernel();
  return std::ldexp(hsic(k.values, l.values, partners), k.exponent + l.exponent);
}

void add_warnings(MatchResult& result, const Problem& problem) {
  if (!result.converged) {
    result.warnings.push_back({"not-converged",
                               "The solver stopped before it had converged, so the result may not be its best. "
                               "Raise maxIterations or, under 'cks', tolerance."});
  }
  if (result.reliable) return;
  result.warnings.push_back({"unreliable", problem.a.size() < kTinySet
                                               ? "There are too few items to tell a real match from a chance one. "
                                                 "Check the pairs, or add more items."
                                               : "Quite different pairings fit about as well as this one, so the sets "
                                                 "may not correspond. Treat the pairs as guesses."});
}

}  // namespace

MatchResult match(const ObjectSet& a, const ObjectSet& b, const MatchOptions& options, const Progress& progress) {
  const Problem problem(a, b, options);
  if (problem.a.size() == 0) return problem.restore({.reliable = true, .converged = true});

  MatchResult result = solve(problem, options, progress);
  result.reliable = result.reliable || std::ssize(problem.constraints.known) == problem.a.size();
  result.hsic = hsic_of(problem, result.partners);
  add_warnings(result, problem);
  return problem.restore(std::move(result));
}

}  // namespace cks
