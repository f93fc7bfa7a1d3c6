// Kernelized Sorting (Quadrianto, Song and Smola 2009): local ascent of HSIC over matches.
#include "kernels/kernel.h"
#include "methods/baseline.h"
#include "methods/methods.h"

namespace cks {

MatchResult match_ks(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(problem, options, progress, [&](const KernelPair& kernels, int max_iterations, const Progress&) {
    const KernelPair sorting{sorting_kernel(kernels.a), sorting_kernel(kernels.b)};
    std::vector<Indices> starts = starting_matches(kernels.a, kernels.b, options.seed);
    if (has_free_width(*problem.a.set) || has_free_width(*problem.b.set)) {
      // The median rule leaves many poor local optima. A narrower Gaussian has fewer, so its answer is a start too.
      const Matrix k = narrowed(kernels.a, problem.a, 2);
      const Matrix l = narrowed(kernels.b, problem.b, 2);
      starts.push_back(kernelized_sorting(sorting_kernel(k), sorting_kernel(l), starting_matches(k, l, options.seed), max_iterations).partners);
    }
    return kernelized_sorting(sorting.a, sorting.b, starts, max_iterations);
  });
}

}  // namespace cks
