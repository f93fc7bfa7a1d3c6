// After manifold alignment without correspondence (Wang and Mahadevan 2009): items whose neighbourhoods have the same
// shape are linked across the sets, and both sets are embedded by the Laplacian of the joined graph.
#include <algorithm>
#include <array>

#include "assignment/hungarian.h"
#include "linalg/decompositions.h"
#include "linalg/gaussian.h"
#include "linalg/order.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/scaling.h"
#include "methods/baseline.h"
#include "methods/methods.h"

namespace cks {
namespace {

constexpr int kPatchNeighbours = 4;
constexpr int kPatchDistances = kPatchNeighbours * (kPatchNeighbours + 1) / 2;
constexpr Index kEmbeddingRank = 40;
/// The total weight of an item's links across the sets; each of its neighbours has about 1.
constexpr float kCrossWeight = 4;

using NeighbourOrder = std::array<int, kPatchNeighbours>;

struct Neighbourhoods {
  explicit Neighbourhoods(const Side& side)
      : distances(side.restricted(side.set->shape().distances())),
        nearest(nearest_others(distances, kPatchNeighbours)) {
    // In a tiny set, the item itself stands in for its missing neighbours.
    for (int i = 0; i < distances.rows(); ++i) nearest[i].resize(kPatchNeighbours, i);
  }

  /// A row for each item: the distances among it and its neighbours, taken in the given order, at unit length.
  [[nodiscard]] Matrix patches(const NeighbourOrder& order) const {
    Matrix out(distances.rows(), kPatchDistances);
    for (Index i = 0; i < out.rows(); ++i) {
      Index next = 0;
      for (int p = 0; p < kPatchNeighbours; ++p) {
        out(i, next++) = distances(i, nearest[i][order[p]]);
        for (int q = 0; q < p; ++q) out(i, next++) = distances(nearest[i][order[p]], nearest[i][order[q]]);
      }
    }
    normalise_rows(out);
    return out;
  }

  [[nodiscard]] Matrix graph() const {
    Matrix links = Matrix::Zero(distances.rows(), distances.rows());
    for (Index i = 0; i < links.rows(); ++i) {
      for (const int neighbour : nearest[i]) links(i, neighbour) = links(neighbour, i) = 1;
    }
    return links;
  }

  Matrix distances;
  std::vector<Indices> nearest;
};

/// Falls with the misfit of two patches under their best order and scale.
Matrix cross_weights(const Neighbourhoods& a, const Neighbourhoods& b) {
  NeighbourOrder order{0, 1, 2, 3};
  const Matrix a_patches = a.patches(order);
  Matrix cosines = Matrix::Zero(a.distances.rows(), b.distances.rows());
  for (bool more = true; more; more = std::ranges::next_permutation(order).found) {
    cosines = cosines.cwiseMax(product(a_patches, b.patches(order).transpose()));
  }
  const Matrix misfits = (1 - cosines.array().square()).max(0).sqrt();
  const Vector best = misfits.rowwise().minCoeff();
  const float width = std::max(quantile({best.begin(), best.end()}, 0.5), 1e-3F);
  const Matrix weights = gaussian_kernel(misfits, 1 / width);
  return weights * (kCrossWeight / std::max(row_sums(weights).mean(), 1e-20F));
}

/// The Laplacian's smoothest eigenvectors, a row for each item of both sets.
Matrix embed(const Matrix& a_graph, const Matrix& b_graph, const Matrix& cross) {
  const Index size = cross.rows() + cross.cols();
  Matrix joint(size, size);
  joint << a_graph, cross, cross.transpose(), b_graph;
  const Vector scaling = row_sums(joint).cwiseSqrt().cwiseInverse();
  scale_rows_and_columns(joint, scaling, scaling);
  // The first is constant.
  return scaling.asDiagonal() *
         eigendecompose(joint).vectors.middleCols(1, std::clamp<Index>(size / 4, 1, kEmbeddingRank));
}

}  // namespace

MatchResult match_manifold(const Problem& problem, const MatchOptions& options, const Progress& progress) {
  return run_baseline(problem, options, progress, [&](const KernelPair&, int, const Progress&) {
    const Neighbourhoods a(problem.a);
    const Neighbourhoods b(problem.b);
    const Matrix points = embed(a.graph(), b.graph(), cross_weights(a, b));
    Matrix scores = -squared_distances(points).topRightCorner(problem.a.size(), problem.b.size()).cwiseSqrt();
    return Ascent{.partners = best_partners(scores), .scores = std::move(scores), .iterations = 1, .converged = true};
  });
}

}  // namespace cks
