#include "learned/near_pairs.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"

namespace cks {
namespace {

/// "Near" is the nearest fifth of the matched items, within bounds.
constexpr Index kItemsPerNearOne = 5;
constexpr Index kFewestNear = 3;
constexpr Index kMostNear = 50;
constexpr std::size_t kMostNearPairs = 5;
/// How many similarities are held at a time.
constexpr Index kSimilaritiesAtOnce = 4'000'000;

Reasons near_in_both(std::span<float> in_a, std::span<float> in_b, const Pairs& matched, Pair subject) {
  for (std::size_t k = 0; k < matched.size(); ++k) {
    if (matched[k].row == subject.row || matched[k].col == subject.col) in_a[k] = in_b[k] = kUnrelated;
  }
  const Index size = std::ssize(matched);
  const Index count = std::min(size, std::clamp(size / kItemsPerNearOne, kFewestNear, kMostNear));
  const Indices near_a = largest_entries(in_a, count);
  const Indices near_b = largest_entries(in_b, count);
  const auto worth = [&](Index rank) { return 1 - std::log1p(rank) / std::log1p(count); };
  Reasons found;
  for (Index rank = 0; rank < count; ++rank) {
    const int k = near_a[rank];
    const Index other = std::ranges::find(near_b, k) - near_b.begin();
    if (other < count && in_a[k] > kUnrelated && in_b[k] > kUnrelated)
      found.push_back({matched[k], static_cast<float>(std::sqrt(worth(rank) * worth(other)))});
  }
  return heaviest(found, kMostNearPairs);
}

}  // namespace

std::vector<Reasons> near_pairs(const Facet& a, const Facet& b, const Pairs& matched, const Pairs& asked,
                                const Progress& progress) {
  std::vector<Reasons> out(asked.size());
  if (matched.empty()) return out;
  const auto [matched_rows, matched_cols] = unzip(matched);
  const Nearness within_a = a.nearness(matched_rows);
  const Nearness within_b = b.nearness(matched_cols);
  const Index batch = 1 + kSimilaritiesAtOnce / std::ssize(matched);
  for (Index first = 0; first < std::ssize(asked); first += batch) {
    progress.report(static_cast<double>(first) / static_cast<double>(asked.size()));
    const auto [rows, cols] = unzip(std::span(asked).subspan(first, std::min(batch, std::ssize(asked) - first)));
    Matrix in_a = within_a(rows);
    Matrix in_b = within_b(cols);
    for (Index k = 0; k < in_a.rows(); ++k)
      out[first + k] = near_in_both(row_span(in_a, k), row_span(in_b, k), matched, asked[first + k]);
  }
  return out;
}

}  // namespace cks
