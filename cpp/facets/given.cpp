#include "facets/given.h"

#include <cmath>

#include "linalg/order.h"
#include "linalg/passes.h"
#include "support/random.h"

namespace cks {
namespace {

/// With this many rows, one true pair hardly moves its column's mean.
constexpr Index kManyRows = 20;

/// A score of -1e9 that rules a pair out would flatten all the others.
void raise_deep_masks(Matrix& scores) {
  constexpr float kDeepestMask = 3;
  constexpr Index kSampleSize = 10'000;
  std::vector<float> sample(kSampleSize);
  Random random(0);
  for (float& score : sample) score = scores.data()[random.below(static_cast<int>(scores.size()))];
  const float typical = quantile(sample, 0.5);
  const float reach = scores.maxCoeff() - typical;
  if (reach > 0) scores = ((scores.array() - typical) / reach).max(-kDeepestMask);
}

}  // namespace

GivenScores::GivenScores(std::string name, Table scores, float prior)
    : name_(std::move(name)), scores_(std::move(scores)), prior_(prior) {
  if (scores_.empty()) return;
  if (scores_.pairs.complete()) {
    raise_deep_masks(scores_.values);
    scores_.values = standardised(std::move(scores_.values));
  } else if (const float lowest = scores_.values.minCoeff(); lowest <= 0) {
    unlisted_ = lowest - score_unit(scores_.values);
  }
}

Scores GivenScores::score(const Shortlist& pairs) { return {carried_over(scores_, pairs, unlisted_)}; }

Matrix standardised(Matrix scores) {
  const double magnitude = frobenius_norm(scores) / std::sqrt(scores.size());
  // With unequal sizes a column's mean says whether it is matched at all, so only chance-level offsets should go.
  if (scores.rows() == scores.cols() || scores.rows() >= kManyRows) centre_columns(scores);
  centre_rows(scores);
  const double deviation = spread(scores);
  scale(scores, deviation > 1e-6 * magnitude ? 1 / deviation : 0);
  return scores;
}

}  // namespace cks
