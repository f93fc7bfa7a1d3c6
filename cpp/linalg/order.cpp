#include "linalg/order.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <ranges>

#include "linalg/passes.h"

namespace cks {

float quantile(std::vector<float> values, double share) {
  if (values.empty()) return 0;
  const auto position = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, position);
  return *position;
}

Interval densest_interval(std::vector<float> values, double share) {
  if (values.empty()) return {};
  std::ranges::sort(values);
  const Index reach = std::min<Index>(std::max<Index>(std::lround(share * static_cast<double>(values.size())), 3),
                                      std::ssize(values) - 1);
  Interval best{0, std::numeric_limits<float>::max()};
  for (Index k = 0; k + reach < std::ssize(values); ++k) {
    if (values[k + reach] - values[k] < best.width) best = {values[k + reach / 2], values[k + reach] - values[k]};
  }
  return best;
}

void find_largest(std::span<const float> values, std::span<int> positions) {
  const auto larger = [&](int p, int q) { return values[p] > values[q] || (values[p] == values[q] && p < q); };
  std::ranges::partial_sort_copy(std::views::iota(0, static_cast<int>(values.size())), positions, larger);
}

Indices largest_entries(std::span<const float> values, Index count) {
  Indices positions(std::min(count, std::ssize(values)));
  find_largest(values, positions);
  return positions;
}

Indices descending_order(std::span<const float> values) {
  Indices order = all_indices(std::ssize(values));
  std::ranges::sort(order, [&](int p, int q) { return values[p] > values[q] || (values[p] == values[q] && p < q); });
  return order;
}

Pairs pairs_with(const std::vector<Favourites>& favourites, const Indices& rows) {
  Pairs pairs;
  for (std::size_t k = 0; k < rows.size(); ++k) {
    for (int rank = 0; rank < favourites[k].size(); ++rank) pairs.push_back({rows[k], favourites[k].item(rank)});
  }
  return pairs;
}

std::vector<Indices> nearest_others(const Matrix& distances, Index count) {
  std::vector<Indices> nearest;
  for (int i = 0; i < distances.rows(); ++i) {
    Matrix closeness = -distances.row(i);
    closeness(0, i) = std::numeric_limits<float>::lowest();
    nearest.push_back(largest_entries(row_span(closeness, 0), std::min(count, distances.rows() - 1)));
  }
  return nearest;
}

}  // namespace cks
