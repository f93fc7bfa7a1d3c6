// Selecting by size.
#pragma once

#include <span>

#include "linalg/matrix.h"

namespace cks {

/// The value below which `share` of them lie; 0 for none.
float quantile(std::vector<float> values, double share);

/// The positions of the `count` largest values, largest first.
Indices largest_entries(std::span<const float> values, Index count);

/// The same, without allocating. There must be a value for each position.
void find_largest(std::span<const float> values, std::span<int> positions);

/// For each row, the columns of its smallest entries off the diagonal.
std::vector<Indices> nearest_others(const Matrix& distances, Index count);

}  // namespace cks
