#include "learned/space_map.h"

#include <algorithm>
#include <cmath>

#include "linalg/arrange.h"
#include "linalg/inverse.h"
#include "linalg/nearest.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/scaling.h"
#include "linalg/subspace.h"

namespace cks {
namespace {

/// More add time and no accuracy.
constexpr std::size_t kMostPairsMapped = 50'000;
/// A fifth of the pairs choose the kind of fit, and another fifth measure it.
constexpr std::size_t kMapFolds = 5;
constexpr std::size_t kMostPairsInFold = 1000;
/// The vectors of b among which a partner must be the nearest.
constexpr Index kMostRivalVectors = 10'000;
/// Of each column's variance.
constexpr float kLightRidge = 1e-3F;
constexpr float kHeavyRidge = 0.2F;

enum class MapKind : std::uint8_t {
  kLeastSquares,
  /// Least squares draws every vector towards the mean, where a few of b's are nearest to all. This keeps b's spread.
  kSameSpread,
  /// Needs the fewest pairs.
  kRotation,
};

struct MapRecipe {
  /// Whether that set's rows are first scaled to unit length.
  bool unit_a = false;
  bool unit_b = false;
  float ridge = kLightRidge;
  MapKind kind = MapKind::kLeastSquares;
};

struct MapScore {
  double found = -1;
  /// The mean cosine with the partner, which breaks ties.
  double cosine = 0;

  auto operator<=>(const MapScore&) const = default;
};

MatrixD rows_at(const MatrixD& matrix, const Indices& rows) { return matrix(rows, Eigen::placeholders::all); }

MatrixD in_double(const Matrix& values, int exponent) {
  MatrixD out = values.cast<double>();
  for (double& entry : std::span(out.data(), out.size())) entry = std::ldexp(entry, exponent);
  return out;
}

void add_to_rows(MatrixD& rows, const MatrixD& row, double factor) {
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index d = 0; d < rows.cols(); ++d) rows(i, d) += factor * row(0, d);
  }
}

/// Centred in double precision, so that a large offset does not swamp the differences.
ScaledMatrix about_mean(MatrixD rows, bool normalise, MatrixD& mean) {
  if (normalise) rows = in_double(unit_rows(rows), 0);
  mean = MatrixD::Zero(1, rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index d = 0; d < rows.cols(); ++d) mean(0, d) += rows(i, d) / static_cast<double>(rows.rows());
  }
  add_to_rows(rows, mean, -1);
  return single_precision(rows, false);
}

Matrix ridged_scatter(const Matrix& rows, float ridge) {
  Matrix scatter = symmetric_product(rows.transpose(), rows);
  for (Index d = 0; d < scatter.rows(); ++d) scatter(d, d) += ridge * scatter(d, d) + 1e-12F;
  return scatter;
}

Matrix linear_part(const Matrix& a, const Matrix& b, MapRecipe recipe) {
  const Matrix cross = product(a.transpose(), b);
  if (recipe.kind == MapKind::kRotation) {
    Matrix rotation = with_singular_values_raised(cross, 0);
    scale(rotation, frobenius_norm(b) / (frobenius_norm(product(a, rotation)) + 1e-20));
    return rotation;
  }
  const Matrix a_white = inverse_cholesky_factor(ridged_scatter(a, recipe.ridge));
  Matrix from_white = product(a_white, cross);
  if (recipe.kind == MapKind::kSameSpread) {
    const Matrix b_scatter = ridged_scatter(b, recipe.ridge);
    const Matrix b_white = inverse_cholesky_factor(b_scatter);
    const Matrix rotation = with_singular_values_raised(product(from_white, b_white.transpose()), 0);
    from_white = product(rotation, product(b_white, b_scatter));
  }
  return product(a_white.transpose(), from_white);
}

SpaceMap map_by(MapRecipe recipe, const MatrixD& a, const MatrixD& b, std::span<const Pair> pairs) {
  const auto [rows, cols] = unzip(pairs);
  SpaceMap map{.normalise = recipe.unit_a};
  const ScaledMatrix x = about_mean(rows_at(a, rows), recipe.unit_a, map.from);
  const ScaledMatrix y = about_mean(rows_at(b, cols), recipe.unit_b, map.to);
  map.matrix = in_double(linear_part(x.values, y.values, recipe), y.exponent - x.exponent);
  return map;
}

MapScore score_map(const SpaceMap& map, const MatrixD& a, const MatrixD& b, std::span<const Pair> pairs) {
  const auto [rows, cols] = unzip(pairs);
  const Matrix mapped = unit_rows(apply_map(map, rows_at(a, rows)));
  const Matrix partners = unit_rows(rows_at(b, cols));
  const Matrix rivals = unit_rows(rows_at(b, evenly_spaced(b.rows(), kMostRivalVectors)));
  const std::vector<Favourites> nearest = closest_rows(mapped, rivals, 4, Closeness::kInnerProduct);
  MapScore score{0, 0};
  for (Index k = 0; k < mapped.rows(); ++k) {
    // Distances, since cosines near 1 round to it. A copy of the partner is as good as the partner.
    const auto gap = [&](const Matrix& among, Index i) { return (mapped.row(k) - among.row(i)).squaredNorm(); };
    const float own = gap(partners, k);
    bool found = nearest[k].size() > 0;
    for (int rank = 0; rank < nearest[k].size(); ++rank)
      found = found && own <= 1.0001F * gap(rivals, nearest[k].item(rank));
    score.found += found ? 1 : 0;
    score.cosine += 1 - own / 2;
  }
  return {score.found / static_cast<double>(pairs.size()), score.cosine / static_cast<double>(pairs.size())};
}

}  // namespace

MatrixD apply_map(const SpaceMap& map, MatrixD rows) {
  if (map.normalise) rows = in_double(unit_rows(rows), 0);
  add_to_rows(rows, map.from, -1);
  const ScaledMatrix x = single_precision(rows, false);
  const ScaledMatrix matrix = single_precision(map.matrix, false);
  rows = in_double(product(x.values, matrix.values), x.exponent + matrix.exponent);
  add_to_rows(rows, map.to, 1);
  return rows;
}

FittedMap fit_map(const MatrixD& a, const MatrixD& b, Pairs pairs, std::uint32_t seed, const Progress& progress) {
  pairs.resize(std::min(pairs.size(), kMostPairsMapped));
  Pairs shuffled;
  for (const int k : Random(seed).permutation(static_cast<int>(pairs.size()))) shuffled.push_back(pairs[k]);
  const std::size_t fold = std::min(pairs.size() / kMapFolds, kMostPairsInFold);
  const std::span<const Pair> choosing = std::span(shuffled).first(fold);
  const std::span<const Pair> testing = std::span(shuffled).subspan(fold, fold);
  const std::span<const Pair> training = std::span(shuffled).subspan(2 * fold);

  MapRecipe best;
  MapScore best_score;
  SpaceMap best_map;
  int tried = 0;
  const auto attempt = [&](MapRecipe recipe) {
    progress.report(tried++ / 8.0);
    SpaceMap map = map_by(recipe, a, b, training);
    const MapScore score = score_map(map, a, b, choosing);
    if (!(score > best_score)) return;
    best = recipe;
    best_score = score;
    best_map = std::move(map);
  };
  for (const bool unit_a : {false, true}) {
    for (const bool unit_b : {false, true}) attempt({unit_a, unit_b});
  }
  attempt({best.unit_a, best.unit_b, kHeavyRidge});
  // These take an eigendecomposition each, so they are tried only with the settings that suited least squares.
  for (const MapKind kind : {MapKind::kSameSpread, MapKind::kRotation})
    attempt({best.unit_a, best.unit_b, best.ridge, kind});
  return {map_by(best, a, b, pairs), score_map(best_map, a, b, testing).found, static_cast<int>(pairs.size()),
          static_cast<int>(fold)};
}

}  // namespace cks
