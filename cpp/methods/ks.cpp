// Kernelized Sorting (Quadrianto, Song and Smola 2009): local ascent of HSIC over matches.
#include "methods/baseline.h"
#include "methods/methods.h"

namespace cks {

MatchResult match_ks(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(problem, options, progress, [&](const KernelPair& kernels, int max_iterations, const Progress&) {
    return kernelized_sorting(sorting_kernel(kernels.a), sorting_kernel(kernels.b),
                              starting_matches(kernels.a, kernels.b, options.seed), max_iterations);
  });
}

}  // namespace cks
