#include "confidence/pair_odds.h"

#include <algorithm>
#include <cmath>

#include "assignment/hungarian.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/parallel.h"

namespace cks {
namespace {

// Fitted on documents, images and noisy vectors together, then rounded. Each multiplies the log of a ratio of misfits.
constexpr float kIntercept = -1.2F;
constexpr float kMeanLeadWeight = 3;
constexpr float kLeastLeadWeight = 3;
constexpr float kSwapWeight = 8;
constexpr float kOwnMisfitWeight = -1.5F;
/// Multiplies the log-odds that any pair of this match leads its alternatives.
constexpr float kPriorWeight = 0.5F;
/// A swap that costs nothing, as between duplicates, leaves even odds at best.
constexpr float kMostPerSwapLead = 60;

/// Above the rounding of the scores.
constexpr float kLeastPairMisfit = 1e-4F;
/// Worse than any cosine allows. It stands in for an alternative that is ruled out.
constexpr float kNoAlternative = 4;

/// 1 - cosine.
Matrix pair_misfits(Anchored& anchored) {
  const std::vector<Pair>& anchors = anchored.anchors;
  Matrix misfits = 1 - anchored.scores.array();
  for_each_row(std::ssize(anchors), misfits.cols(), [&](Index s) {
    for (Index t = 0; t < std::ssize(anchors); ++t)
      misfits(anchors[s].row, anchors[t].col) = 1 - anchored.exchanged_score(s, t);
  });
  anchored.a.resize(0, 0);
  anchored.b_transposed.resize(0, 0);
  for_each_row(misfits, [&](Index i) { misfits.row(i) = misfits.row(i).array().max(0) + kLeastPairMisfit; });
  return misfits;
}

}  // namespace

std::vector<float> pair_log_odds(Anchored& anchored, const Indices& partners, const Constraints& constraints) {
  Matrix misfits = pair_misfits(anchored);
  constraints.fill_excluded(misfits, kNoAlternative);
  std::vector<float> own(partners.size());
  for (Index i = 0; i < misfits.rows(); ++i) own[i] = std::exchange(misfits(i, partners[i]), kNoAlternative);
  const float typical = quantile(own, 0.5);
  const Matrix by_column = transposed(misfits);
  const Indices owners = invert(partners, misfits.cols());

  std::vector<float> odds(partners.size());
  std::vector<float> swap_leads(partners.size());
  for_each_row(misfits, [&](Index i) {
    const auto column = by_column.row(partners[i]);
    const float row_lead = std::log(misfits.row(i).minCoeff() / own[i]);
    const float column_lead = std::log(column.minCoeff() / own[i]);
    float swap_ratio = kNoAlternative / own[i];
    for (Index j = 0; j < misfits.cols(); ++j) {
      const int k = owners[j];
      swap_ratio =
          std::min(swap_ratio, k == kNone ? misfits(i, j) / own[i] : (misfits(i, j) + column[k]) / (own[i] + own[k]));
    }
    swap_leads[i] = std::log(swap_ratio);
    odds[i] = kIntercept + kMeanLeadWeight * (row_lead + column_lead) / 2 +
              kLeastLeadWeight * std::min(row_lead, column_lead) + kSwapWeight * swap_leads[i] +
              kOwnMisfitWeight * std::log(own[i] / typical);
  });
  const auto leading = static_cast<float>(std::ranges::count_if(odds, [](float value) { return value > kIntercept; }));
  const float prior = kPriorWeight * std::log((leading + 1) / (static_cast<float>(odds.size()) - leading + 1));
  for (std::size_t i = 0; i < odds.size(); ++i)
    odds[i] = std::min(odds[i] + prior, kMostPerSwapLead * std::abs(swap_leads[i]));
  return odds;
}

}  // namespace cks
