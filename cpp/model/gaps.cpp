#include "model/gaps.h"

#include <cmath>

namespace cks {
namespace {

constexpr int kBins = 128;
/// Nearer to the typical pair than this, the bins are too coarse to show a gap.
constexpr int kNarrowestGap = 12;
/// In a gap, pairs are this many times sparser than beyond it. So few cannot vouch for themselves there either.
constexpr float kSparser = 3;
/// In e-folds. Real partners beyond a gap are far above strangers, and can spare it.
constexpr float kMostLost = 3;

}  // namespace

void lower_beyond_gaps(Table& odds, const Table& chances) {
  if (odds.empty()) return;
  const float low = odds.values.minCoeff();
  const float gain = (kBins - 1) / (odds.values.maxCoeff() - low + 1e-6F);
  const auto bin_of = [&](float log_odds) { return static_cast<int>((log_odds - low) * gain); };
  std::array<double, kBins + 1> below{};
  for (Index entry = 0; entry < odds.values.size(); ++entry)
    below[bin_of(odds.entries()[entry]) + 1] += chances.entries()[entry];
  std::partial_sum(below.begin(), below.end(), below.begin());

  const auto typical = static_cast<int>(std::ranges::lower_bound(below, below.back() / 2) - below.begin());
  std::array<float, kBins> losses{};
  for (int bin = 0; bin < typical - kNarrowestGap; ++bin) {
    const auto up_to = [&](int quarters) { return below[std::max(bin + (typical - bin) * quarters / 4, 0)]; };
    const auto around = static_cast<float>(up_to(1) - up_to(-1));
    const auto between = static_cast<float>(up_to(3) - up_to(1));
    losses[bin] = std::clamp(std::log((around + kSparser) / (kSparser * between + 1)), 0.0F, kMostLost);
  }
  for (float& log_odds : odds.entries()) log_odds -= losses[bin_of(log_odds)];
}

}  // namespace cks
