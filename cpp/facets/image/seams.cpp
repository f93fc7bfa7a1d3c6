#include "facets/image/seams.h"

#include "facets/given.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// In e-folds of the squared distance, between the best edge's typical lead and the next edge's.
constexpr float kClearerEdge = 0.35F;
/// Per value, in CIELAB: smaller squared differences are noise.
constexpr float kEdgeNoise = 1;

Matrix edge_of(const ImageFacet& set, bool upright, bool last) {
  const auto [width, height] = set.shape();
  Indices values;
  for (int along = 0; along < (upright ? height : width); ++along) {
    const int pixel = upright ? along * width + (last ? width - 1 : 0) : (last ? height - 1 : 0) * width + along;
    for (int channel = 0; channel < kLabChannels; ++channel) values.push_back(pixel * kLabChannels + channel);
  }
  return submatrix(set.pixels(), all_indices(set.size()), values);
}

Matrix edge_scores(const Matrix& a, const Matrix& b) {
  Matrix squares = -2 * product(a, b.transpose());
  squares.colwise() += row_sums(a.cwiseAbs2());
  squares.rowwise() += row_sums(b.cwiseAbs2()).transpose();
  return -(squares.array().max(0) + kEdgeNoise * static_cast<float>(a.cols())).log();
}

}  // namespace

Comparisons joined_edges(const ImageFacet& a, const ImageFacet& b) {
  Matrix best;
  Largest<2> leads;
  for (int side = 0; side < 4; ++side) {
    const Matrix x = edge_of(a, side < 2, side % 2 == 0);
    const Matrix y = edge_of(b, side < 2, side % 2 == 1);
    if (x.cols() != y.cols()) continue;
    Matrix scores = edge_scores(x, y);
    leads.offer(scores.rowwise().maxCoeff().mean() - scores.mean(), side);
    if (leads.item(0) == side) best = std::move(scores);
  }
  if (leads.size() < 2 || leads.score(0) - leads.score(1) < kClearerEdge) return {};
  return {std::make_shared<GivenScores>("edges of the pictures", Table(std::move(best)), 3)};
}

}  // namespace cks
