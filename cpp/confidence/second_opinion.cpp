#include "confidence/second_opinion.h"

#include <numeric>

#include "confidence/confidence.h"
#include "confidence/pair_odds.h"
#include "linalg/arrange.h"
#include "refinement/refiner.h"

namespace cks {
namespace {

/// The sets may correspond although this match has missed it. It is reliable only if a fair share of it is right.
constexpr double kLeastMeanConfidence = 0.3;

}  // namespace

void rate_match(MatchResult& result, KernelPair kernels, const Polytope& polytope, const Progress& progress) {
  Refiner refiner(polytope, 0, 0);
  Candidate refined =
      refiner.refine(kernels, plan_of(result.partners, polytope.cols()), nullptr, progress.part(0, 0.7));
  Anchored anchored = refiner.settle(refined, [&] { return kernels; }, progress.part(0.7, 1));
  const std::vector<float> odds = pair_log_odds(anchored, result.partners, polytope.constraints());
  result.confidence = confidence_from_odds(odds, refined.verdict.trust(), polytope.cols(), polytope.constraints());
  const double total = std::reduce(result.confidence.begin(), result.confidence.end(), 0.0);
  result.reliable = refined.verdict.trusted() && total >= kLeastMeanConfidence * static_cast<double>(polytope.rows());
}

}  // namespace cks
