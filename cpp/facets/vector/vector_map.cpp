#include "facets/vector/vector_map.h"

#include "facets/vector/vector_facet.h"
#include "linalg/arrange.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

/// With fewer anchors than this for each axis, a map would fit wrong pairs as well as right ones.
constexpr Index kAnchorsPerAxisToTurn = 2;
constexpr Index kAnchorsPerAxisToStretch = 10;
/// More add time and no accuracy.
constexpr std::size_t kMostAnchorsFitted = 20'000;
/// Of the mean variance.
constexpr float kCovarianceRidge = 1e-3F;
/// Above the rounding of the coordinates.
constexpr float kLeastSquaredDistance = 1e-10F;

Matrix whitener(const Matrix& rows) {
  Matrix covariance = symmetric_product(rows.transpose(), rows) / static_cast<float>(rows.rows());
  covariance.diagonal().array() += kCovarianceRidge * covariance.diagonal().mean();
  return with_singular_values_raised(covariance, -0.5F);
}

/// Maps onto the canonical axes, each scaled by its correlation.
DenseSpace canonical_maps(const Matrix& a, const Matrix& b) {
  const Matrix a_white = whitener(a);
  const Matrix b_white = whitener(b);
  const Matrix cross = product(a_white, product(product(a.transpose(), b), b_white)) / static_cast<float>(a.rows());
  const Matrix b_axes = product(with_singular_values_raised(cross, 0).transpose(), cross);
  return {product(a_white, cross), product(b_white, b_axes)};
}

}  // namespace

Matrix best_rotation(const Matrix& a, const Matrix& b) {
  return with_singular_values_raised(product(a.transpose(), b), 0);
}

void VectorMap::learn(const Matching& matching) {
  const Index rank = std::min(points_->a.cols(), points_->b.cols());
  // A wrong pair that leads is a near miss, which does a map no harm.
  const auto [rows, cols] =
      unzip(std::span(matching.leading).first(std::min(matching.leading.size(), kMostAnchorsFitted)));
  mapped_ = {};
  if (std::ssize(rows) < rank * (kind_ == Kind::kRotation ? kAnchorsPerAxisToTurn : kAnchorsPerAxisToStretch)) return;
  Matrix a = select_rows(points_->a, rows);
  Matrix b = select_rows(points_->b, cols);
  // The items that have partners need not be centred where their sets are.
  const Eigen::RowVectorXf a_mean = column_means(a);
  const Eigen::RowVectorXf b_mean = column_means(b);
  centre_columns(a);
  centre_columns(b);
  mapped_ = {points_->a.rowwise() - a_mean, points_->b.rowwise() - b_mean};
  if (kind_ == Kind::kRotation) {
    mapped_.a = product(mapped_.a, best_rotation(a, b));
    scale(mapped_.a, frobenius_norm(b) / (frobenius_norm(a) + 1e-20));
  } else {
    const DenseSpace maps = canonical_maps(a, b);
    mapped_ = {product(mapped_.a, maps.a), product(mapped_.b, maps.b)};
  }
  if (rank < kFewestAxesForDirections) return;
  normalise_rows(mapped_.a);
  normalise_rows(mapped_.b);
}

Pairs VectorMap::propose(const Wanted& wanted) {
  return mapped_.a.size() == 0 ? Pairs() : mapped_.propose(wanted, Closeness::kDistance);
}

Scores VectorMap::score(const Shortlist& pairs) {
  const auto& [a, b] = mapped_;
  return {tabulate(
      pairs,
      [&](int i, int j) {
        return a.size() == 0 ? 0 : score_of_misfit((a.row(i) - b.row(j)).squaredNorm(), kLeastSquaredDistance);
      },
      1 + a.cols())};
}

Scores SameSpace::score(const Shortlist& pairs) {
  return {tabulate(
      pairs, [&](int i, int j) { return directions_.a.row(i).dot(directions_.b.row(j)); }, directions_.a.cols())};
}

}  // namespace cks
