#include "hints/hints.h"

#include <algorithm>
#include <cmath>

#include "linalg/order.h"
#include "linalg/passes.h"
#include "refinement/structure.h"

namespace cks {
namespace {

/// Between unrelated sets of m items the median lead stays below kChanceLead + kChanceLeadPerItem / m.
constexpr float kChanceLead = 2;
constexpr float kChanceLeadPerItem = 10;
constexpr Index kFewestToDecide = 3;
/// With this many rows, one true pair hardly moves its column's mean.
constexpr Index kManyRows = 20;
/// The lead at which a pair is as likely right as wrong, and how fast the odds rise with it.
constexpr float kEvenLead = 1;
constexpr float kOddsPerLead = 1.2F;
/// Of the spread of all the scores. Scores of just 0 and 1 would otherwise have infinite leads.
constexpr double kLeastBackground = 0.08;

/// A score of -1e9 that rules a pair out would flatten all the others.
Matrix without_deep_masks(Matrix scores) {
  constexpr float kDeepestMask = 3;
  constexpr Index kSampleSize = 10'000;
  std::vector<float> sample(kSampleSize);
  Random random(0);
  for (float& score : sample) score = scores.data()[random.below(static_cast<int>(scores.size()))];
  const float typical = quantile(sample, 0.5);
  const float reach = scores.maxCoeff() - typical;
  if (reach > 0) scores = ((scores.array() - typical) / reach).max(-kDeepestMask);
  return scores;
}

/// The spread of the entries outside the match.
double background_spread(const Matrix& scores, const Indices& partners) {
  double sum = row_sums(scores).cast<double>().sum();
  double squares = inner_product(scores, scores);
  for (Index i = 0; i < scores.rows(); ++i) {
    sum -= scores(i, partners[i]);
    squares -= scores(i, partners[i]) * scores(i, partners[i]);
  }
  const auto count = static_cast<double>(std::max<Index>(scores.size() - scores.rows(), 1));
  return std::sqrt(std::max(0.0, squares / count - (sum / count) * (sum / count)));
}

}  // namespace

std::optional<Matrix> visible_resemblance(const ObjectSet& a, const ObjectSet& b) {
  if (a.index() != b.index()) return std::nullopt;
  if (const auto* documents = std::get_if<DocumentSet>(&a))
    return document_resemblance(*documents, std::get<DocumentSet>(b));
  if (const auto* images = std::get_if<ImageSet>(&a)) return image_resemblance(*images, std::get<ImageSet>(b));
  return std::nullopt;
}

Matrix standardised(Matrix scores) {
  const double magnitude = frobenius_norm(scores) / std::sqrt(scores.size());
  // With unequal sizes a column's mean says whether it is matched at all, so only chance-level offsets should go.
  if (scores.rows() == scores.cols() || scores.rows() >= kManyRows) centre_columns(scores);
  centre_rows(scores);
  const double deviation = spread(scores);
  scale(scores, deviation > 1e-6 * magnitude ? 1 / deviation : 0);
  return scores;
}

Hints::Hints(Matrix raw_scores, bool from_caller, const Constraints& constraints)
    : scores(standardised(without_deep_masks(std::move(raw_scores)))),
      partners(constraints.best_partners(scores)),
      given(from_caller) {
  scale(scores, 1 / std::max(background_spread(scores, partners), kLeastBackground));
  const float chance = kChanceLead + kChanceLeadPerItem / static_cast<float>(scores.rows());
  decisive = scores.cols() >= kFewestToDecide && quantile(margins(scores, partners), 0.5) > chance;
}

std::vector<float> Hints::log_odds(const Indices& match) const {
  std::vector<float> odds = margins(scores, match);
  for (float& lead : odds) lead = kOddsPerLead * (lead - kEvenLead);
  return odds;
}

}  // namespace cks
