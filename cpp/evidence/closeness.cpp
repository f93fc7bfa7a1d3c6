#include "evidence/closeness.h"

#include <cmath>

#include "linalg/order.h"

namespace cks {
namespace {

constexpr std::size_t kFewestToMeasure = 20;
constexpr float kMostWidening = 10;
/// Pairs that were chosen for their closeness would otherwise narrow it without end.
constexpr float kMostNarrowing = 0.3F;

}  // namespace

void CloseValues::learn(const Plan& plan) {
  std::vector<float> gaps;
  for (const auto& [row, col] : plan.anchors()) {
    if (const float gap = b_[col] - a_[row]; !std::isnan(gap)) gaps.push_back(gap);
  }
  if (gaps.size() < kFewestToMeasure) return;
  const Interval peak = densest_interval(std::move(gaps), 0.5);
  // Half of a heavy-tailed error lies within its width. A far wider peak than expected is one of wrong pairs.
  if (peak.width > kMostWidening * first_tolerance_) return;
  offset_ = peak.middle;
  tolerance_ = std::max(peak.width, kMostNarrowing * first_tolerance_);
}

Table CloseValues::score(const Shortlist& pairs) {
  Table scores = tabulate(pairs, [&](int i, int j) {
    const float gap = (b_[j] - a_[i] - offset_) / tolerance_;
    return -std::log(1 + gap * gap);
  });
  neutralise_missing(scores);
  return scores;
}

void neutralise_missing(Table& scores) {
  const auto missing = scores.values.array().isNaN();
  const Index present = scores.values.size() - missing.count();
  if (present == scores.values.size()) return;
  const float mean = missing.select(0, scores.values.array()).sum() / static_cast<float>(std::max<Index>(present, 1));
  scores.values = missing.select(mean, scores.values.array());
}

}  // namespace cks
