// Several ways of comparing the items of one set. Which of them carries over to the other set is found by trying.
#pragma once

#include <functional>
#include <string_view>
#include <utility>

#include "linalg/matrix.h"

namespace cks {

struct View {
  std::string_view name;
  /// The other set's view that it is started against. Empty if it serves only in mixtures.
  std::string_view faces;
  std::function<Matrix()> kernel;
  /// For the convex stage, if `kernel` does not suit it.
  std::function<Matrix()> start_kernel;
};

/// They refer to the set, and the first is the most general.
using Views = std::vector<View>;

/// A kernel for each set, the smaller set's first.
struct KernelPair {
  Matrix a;
  Matrix b;
};

/// The pairs of views worth starting from, likeliest first.
std::vector<std::pair<int, int>> facing_views(const Views& a, const Views& b);

/// Depends only on the order of each item's neighbours, so it is the same for any monotone change of the kernel.
Matrix neighbour_rank_kernel(const Matrix& kernel);

}  // namespace cks
