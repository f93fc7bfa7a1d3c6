// After p-smooth (Jagarlamudi, Juarez and Daumé 2010): Kernelized Sorting on kernels flattened by a power p, keeping
// the match with the best HSIC on the original kernels.
#include <array>

#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/scaling.h"
#include "methods/baseline.h"
#include "methods/methods.h"

namespace cks {
namespace {

constexpr std::array kSmoothingPowers{0.2F, 0.4F, 0.6F, 0.8F, 1.0F};

Matrix smoothed(const Matrix& kernel, float power) {
  Matrix rows =
      kernel.unaryExpr([power](float entry) { return std::copysign(std::pow(std::abs(entry), power), entry); });
  normalise_rows(rows);
  return gram(rows);
}

}  // namespace

MatchResult match_ks_p(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(
      problem, options, progress, [&](const KernelPair& kernels, int max_iterations, const Progress& sweep) {
        const KernelPair original{centred_and_balanced(kernels.a), centred_and_balanced(kernels.b)};
        Ascent best;
        for (const float power : kSmoothingPowers) {
          const Matrix k = smoothed(kernels.a, power);
          const Matrix l = smoothed(kernels.b, power);
          // The best match so far is a start too, so that a smoother kernel's answer can be sharpened.
          std::vector<Indices> starts = starting_matches(k, l, options.seed);
          if (!best.partners.empty()) starts.push_back(best.partners);
          Ascent ascent = kernelized_sorting(centred_and_balanced(k), centred_and_balanced(l), starts, max_iterations);
          ascent.objective = sorting_objective(original.a, original.b, ascent.partners);
          if (best.partners.empty() || ascent.objective > best.objective) best = std::move(ascent);
          sweep.report(power);
        }
        return best;
      });
}

}  // namespace cks
