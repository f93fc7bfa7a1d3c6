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

void find_largest(std::span<const float> values, std::span<int> positions) {
  const auto larger = [&](int p, int q) { return values[p] > values[q] || (values[p] == values[q] && p < q); };
  std::ranges::partial_sort_copy(std::views::iota(0, static_cast<int>(values.size())), positions, larger);
}

Indices largest_entries(std::span<const float> values, Index count) {
  Indices positions(std::min(count, std::ssize(values)));
  find_largest(values, positions);
  return positions;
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
