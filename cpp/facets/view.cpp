#include "facets/view.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/parallel.h"

namespace cks {
namespace {

/// The weight falls by e every this many neighbours, or every tenth of a smaller set.
constexpr float kNeighbourhood = 10;
constexpr Index kRankedNeighbours = 60;

}  // namespace

std::vector<std::pair<int, int>> facing_views(const Views& a, const Views& b) {
  // Views of unlike sets have no counterparts, so each is tried against the other set's most general one.
  const bool alike = a.front().name == b.front().name;
  std::vector<std::pair<int, int>> pairs;
  for (int i = 0; i < std::ssize(a); ++i) {
    for (int j = 0; j < std::ssize(b); ++j) {
      const bool both_whole = a[i].faces == a[i].name && b[j].faces == b[j].name;
      if (alike ? a[i].faces == b[j].name : both_whole && (i == 0 || j == 0)) pairs.emplace_back(i, j);
    }
  }
  return pairs;
}

Matrix neighbour_rank_kernel(const Matrix& kernel) {
  const Index size = kernel.rows();
  const float reach = std::min(kNeighbourhood, 1 + static_cast<float>(size) / kNeighbourhood);
  Matrix out = Matrix::Zero(size, size);
  for_each_row(out, [&](Index i) {
    const Index ranked = std::min(size, kRankedNeighbours);
    std::array<int, kRankedNeighbours> order{};
    find_largest({kernel.row(i).data(), static_cast<std::size_t>(size)}, std::span(order).first(ranked));
    // Ties share a rank, or the order of the input would leak into the kernel.
    const float cutoff = kernel(i, order[ranked - 1]);
    for (Index k = 0, rank = 0; k < ranked && kernel(i, order[k]) > cutoff; ++k) {
      if (kernel(i, order[k]) < kernel(i, order[rank])) rank = k;
      out(i, order[k]) = std::exp(-static_cast<float>(rank) / reach);
    }
  });
  symmetrise(out);
  return out;
}

}  // namespace cks
