// The paper's simplest baseline: documents are paired by the rank of their length.
#include <cmath>

#include "methods/baseline.h"
#include "methods/methods.h"

namespace cks {
namespace {

Vector log_lengths(const Side& side) {
  const Indices lengths = side.set->shape().lengths();
  Vector logs(side.size());
  for (Index i = 0; i < logs.size(); ++i) logs[i] = std::log1p(static_cast<float>(lengths[side.items[i]]));
  return logs;
}

}  // namespace

MatchResult match_length(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(problem, options, progress, [&](const KernelPair&, int, const Progress&) {
    const Vector b = log_lengths(problem.b);
    Ascent out{.partners = pair_by_rank(log_lengths(problem.a), b), .iterations = 1, .converged = true};
    // The alternatives to a partner are the documents closest to it in length.
    out.scores.resize(problem.a.size(), b.size());
    for (Index i = 0; i < out.scores.rows(); ++i)
      out.scores.row(i) = -(b.array() - b[out.partners[i]]).abs().sqrt().transpose();
    return out;
  });
}

}  // namespace cks
