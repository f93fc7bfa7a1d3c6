#include "linalg/nearest.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/lists.h"
#include "linalg/parallel.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/simd.h"

namespace cks {
namespace {

/// A tile of scores stays in the last-level cache.
constexpr Index kTileSide = 1024;
/// In so few dimensions neighbours are too close together for a rough product to rank.
constexpr Index kMostAxesForFullPrecision = 12;
/// Up to this many pairs, comparing all of them costs no more than clustering.
constexpr double kMostPairsCompared = 4e7;
constexpr int kClustersProbed = 12;
/// An index needs only rough clusters.
constexpr int kIndexSteps = 8;
constexpr Index kSampledPerCentre = 40;

void offer_row(const float* scores, const float* offsets, const int* items, Index count, Favourites& best) {
  Index j = 0;
  for (; j + simd::kLanes <= count; j += simd::kLanes) {
    const simd::Floats lanes = simd::load(scores + j) + simd::load(offsets + j);
    if (!simd::any(lanes > best.bar())) continue;
    for (int lane = 0; lane < simd::kLanes; ++lane) best.offer(lanes[lane], items[j + lane]);
  }
  for (; j < count; ++j) best.offer(scores[j] + offsets[j], items[j]);
}

/// Offers the listed points to the listed queries.
void compare(const Matrix& queries, std::span<const int> askers, const Matrix& points, std::span<const int> members,
             Closeness closeness, std::vector<Favourites>& best) {
  const Precision precision = points.cols() > kMostAxesForFullPrecision ? Precision::kRough : Precision::kFull;
  const auto tile = [](std::span<const int> all, Index first) {
    return all.subspan(first, std::min(kTileSide, std::ssize(all) - first));
  };
  Matrix scores;
  for (Index left = 0; left < std::ssize(members); left += kTileSide) {
    const std::span<const int> items = tile(members, left);
    const Matrix block = select_rows(points, items);
    const Vector offsets = (closeness == Closeness::kDistance ? -0.5F : 0.0F) * row_sums(block.cwiseAbs2());
    for (Index top = 0; top < std::ssize(askers); top += kTileSide) {
      const std::span<const int> rows = tile(askers, top);
      set_product(scores, select_rows(queries, rows), block.transpose(), precision);
      for_each_row(scores, [&](Index i) {
        offer_row(scores.row(i).data(), offsets.data(), items.data(), scores.cols(), best[rows[i]]);
      });
    }
  }
}

/// For each centre, the rows that have it among their `width` nearest.
Lists rows_by_centre(const Matrix& rows, const Matrix& centres, int width) {
  const std::vector<Favourites> nearest = closest_rows(rows, centres, width, Closeness::kDistance);
  return group_by_row(turned(pairs_with(nearest, all_indices(rows.rows()))), centres.rows());
}

/// Keeps the first `width` copies of each point, as no later one could be chosen. Clustering cannot part copies, such
/// as the leaves of a graph, so comparing them all would take quadratic time.
Indices without_spare_copies(const Matrix& points, std::span<const int> members, int width) {
  const auto point = [&](int p) { return std::span(points.row(p).data(), points.cols()); };
  const auto before = [&](int p, int q) { return std::ranges::lexicographical_compare(point(p), point(q)); };
  Indices sorted(members.begin(), members.end());
  std::ranges::stable_sort(sorted, before);
  Indices kept;
  for (Index k = 0; k < std::ssize(sorted); ++k) {
    if (k < width || before(sorted[k - width], sorted[k])) kept.push_back(sorted[k]);
  }
  std::ranges::sort(kept);
  return kept;
}

}  // namespace

std::vector<Favourites> closest_rows(const Matrix& queries, const Matrix& points, int width, Closeness closeness) {
  std::vector<Favourites> best(queries.rows(), Favourites(width));
  compare(queries, all_indices(queries.rows()), points, all_indices(points.rows()), closeness, best);
  return best;
}

std::vector<Favourites> nearby_rows(const Matrix& queries, const Matrix& points, int width) {
  if (static_cast<double>(queries.rows()) * static_cast<double>(points.rows()) <= kMostPairsCompared)
    return closest_rows(queries, points, width, Closeness::kDistance);
  Random random(0);
  const Matrix centres = cluster_centres(points, std::lround(std::sqrt(points.rows())), kIndexSteps, random);
  const Lists members = rows_by_centre(points, centres, 1);
  // Copies of one point leave many centres on the same spot, of which all but one are empty and not worth a probe.
  Indices filled = all_indices(centres.rows());
  std::erase_if(filled, [&](int c) { return members[c].empty(); });
  const Lists askers = rows_by_centre(queries, select_rows(centres, filled), kClustersProbed);
  std::vector<Favourites> best(queries.rows(), Favourites(width));
  for (int k = 0; k < askers.size(); ++k) {
    compare(queries, askers[k], points, without_spare_copies(points, members[filled[k]], width), Closeness::kDistance,
            best);
  }
  return best;
}

Matrix cluster_centres(const Matrix& points, Index count, int steps, Random& random) {
  constexpr Index kFewestSampled = 4000;
  Indices sample = random.permutation(static_cast<int>(points.rows()));
  sample.resize(std::min(points.rows(), std::max(kFewestSampled, kSampledPerCentre * count)));
  const Matrix rows = select_rows(points, sample);
  Matrix centres = rows.topRows(count);
  for (int step = 0; step < steps; ++step) {
    const Lists members = rows_by_centre(rows, centres, 1);
    for (Index c = 0; c < count; ++c) {
      if (!members[c].empty()) centres.row(c) = column_means(select_rows(rows, members[c]));
    }
  }
  return centres;
}

}  // namespace cks
