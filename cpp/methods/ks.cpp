// Kernelized Sorting (Quadrianto, Song and Smola 2009): local ascent of HSIC over matches.
#include "linalg/scaling.h"
#include "methods/baseline.h"
#include "methods/methods.h"

namespace cks {
namespace {

/// Under the median rule HSIC is dominated by a few broad themes, and its best match is mostly wrong.
constexpr float kSortingNarrowing = 2;

}  // namespace

MatchResult match_ks(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(problem, options, progress, [&](const KernelPair& kernels, int max_iterations, const Progress&) {
    const Matrix k = narrowed(kernels.a, problem.a, kSortingNarrowing);
    const Matrix l = narrowed(kernels.b, problem.b, kSortingNarrowing);
    return kernelized_sorting(centred_and_balanced(k), centred_and_balanced(l), starting_matches(k, l, options.seed),
                              max_iterations);
  });
}

}  // namespace cks
