#include "facets/vector/vector_facet.h"

#include <algorithm>

#include "facets/vector/centre_start.h"
#include "facets/vector/vector_map.h"
#include "linalg/arrange.h"
#include "linalg/gaussian.h"
#include "linalg/passes.h"
#include "linalg/product.h"
#include "linalg/subspace.h"
#include "support/random.h"

namespace cks {
namespace {

/// Two embeddings agree best on their leading axes, so the convex stage sees only those.
constexpr Index kLeadingAxes = 32;
/// Above this many axes, cutting or sphering costs much and changes little.
constexpr Index kMostAxes = 256;
/// Of the longest axis. Shorter ones are mostly noise, and are not stretched to full length.
constexpr float kShortestAxis = 1e-3F;
/// With more axes than this allows, a map could be fitted to any match.
constexpr Index kItemsPerMappedAxis = 12;
constexpr int kApexSteps = 4;

Matrix centred_rows(const VectorFacet& set) { return single_precision(set.rows(), true).values; }

Matrix standardised_columns(const VectorFacet& set) {
  Matrix columns(set.rows().cols(), set.rows().rows());
  for (Index d = 0; d < columns.rows(); ++d)
    columns.row(d) = single_precision(set.rows().col(d), true).values.transpose();
  centre_rows(columns);
  normalise_rows(columns);
  return transposed(columns);
}

/// The same, up to a rotation, for any invertible linear map of the rows.
Matrix sphered_rows(const VectorFacet& set) {
  Matrix rows = principal_components(standardised_columns(set), kMostAxes);
  const Vector lengths = column_sums(rows.cwiseAbs2()).cwiseSqrt();
  const float shortest = std::max(kShortestAxis * lengths.maxCoeff(), 1e-20F);
  scale_rows_and_columns(rows, Vector::Ones(rows.rows()), lengths.cwiseMax(shortest).cwiseInverse());
  return rows;
}

/// For rows that were scaled and then shifted: fits row = offset + length * (mean direction + rest), and keeps the
/// rest.
Matrix directions_from_apex(const VectorFacet& set) {
  Matrix rows = centred_rows(set);
  centre_columns(rows);
  for (int step = 0; step < kApexSteps; ++step) {
    Vector lengths = row_sums(rows.cwiseAbs2()).cwiseSqrt();
    if (!(lengths.mean() > 0)) break;
    lengths = (lengths / lengths.mean()).cwiseMax(1e-2F);
    // Least squares with weights 1 / length², on two regressors made orthogonal under those weights.
    const Vector weights = lengths.cwiseAbs2().cwiseInverse();
    const Vector trend = lengths.array() - weights.dot(lengths) / weights.sum();
    for (const Vector& regressor : {Vector(Vector::Ones(rows.rows())), trend}) {
      const Vector weighted = weights.cwiseProduct(regressor);
      const Matrix fit = product(weighted.transpose(), rows) / (weighted.dot(regressor) + 1e-6F);
      add_product(rows, regressor, fit, -1);
    }
  }
  normalise_rows(rows);
  return rows;
}

Matrix centred_cosines(Matrix rows, Index rank) {
  if (rank < rows.cols() && rank <= kMostAxes) rows = principal_components(std::move(rows), rank);
  centre_columns(rows);
  normalise_rows(rows);
  return gram(rows);
}

}  // namespace

Matrix VectorFacet::coordinates(Index rank) const {
  Matrix points = centred_rows(*this);
  centre_columns(points);
  if (rank < points.cols()) points = principal_components(std::move(points), rank);
  if (rank >= kFewestAxesForDirections) {
    // Twice, since the mean of the rows is not that of their directions.
    normalise_rows(points);
    centre_columns(points);
    normalise_rows(points);
  } else if (const double norm = frobenius_norm(points); norm > 0) {
    scale(points, std::sqrt(points.rows()) / norm);
  }
  return points;
}

Index VectorFacet::mapped_rank(const VectorFacet& other) const {
  return std::min({rows_.cols(), 1 + std::min(size(), other.size()) / kItemsPerMappedAxis, kMostAxes});
}

std::unique_ptr<Facet> VectorFacet::subset(const Indices& items) const {
  return std::make_unique<VectorFacet>(rows_(items, Eigen::placeholders::all), choice_);
}

ScaledMatrix VectorFacet::kernel() const {
  if (choice_.similarity == Similarity::kCosine) return {gram(unit_rows(rows_))};
  const bool linear = choice_.similarity == Similarity::kLinear;
  const auto [points, exponent] = single_precision(rows_, !linear);
  if (linear) return {gram(points), 2 * exponent};
  return {gaussian_kernel(squared_distances(points), rescaled_gamma(choice_.gamma, exponent))};
}

Matrix VectorFacet::distances() const {
  if (choice_.similarity == Similarity::kCosine) return Facet::distances();
  return squared_distances(centred_rows(*this)).cwiseSqrt();
}

std::vector<float> VectorFacet::prominence() const {
  const Vector squares = row_sums(sphered_rows(*this).cwiseAbs2());
  return {squares.begin(), squares.end()};
}

Views VectorFacet::views(const Facet& other) const {
  if (!choice_.automatic()) return Facet::views(other);
  const VectorFacet& set = *this;
  const auto* other_vectors = dynamic_cast<const VectorFacet*>(&other);
  const Index shared_rank = std::min(rows_.cols(), (other_vectors != nullptr ? other_vectors : this)->rows_.cols());
  using Features = Matrix (*)(const VectorFacet&);
  const auto distances = [&set](std::string_view name, Features features) {
    return View{name, name, [&set, features] { return gaussian_kernel(squared_distances(features(set))); }};
  };
  // A centred kernel leaves the convex stage blank, so these start from neighbour ranks.
  const auto angles = [&set, shared_rank](std::string_view name, Features features) {
    const auto cosines = [&set, features](Index rank) { return centred_cosines(features(set), rank); };
    return View{name, name, [=] { return cosines(shared_rank); },
                [=] { return neighbour_rank_kernel(cosines(std::min(shared_rank, kLeadingAxes))); }};
  };
  const Features directions = [](const VectorFacet& vectors) { return unit_rows(vectors.rows()); };
  Views views{
      distances("distances", centred_rows),
      angles("angles", centred_rows),
      distances("distances of unit rows", directions),
      distances("distances of standard columns", standardised_columns),
      angles("angles of unit rows", directions),
      angles("angles from the apex", directions_from_apex),
  };
  // Axes that the other set lacks mislead the search, but help to tell near neighbours apart once it has succeeded.
  if (shared_rank < set.rows().cols()) {
    for (const Features features : {&centred_rows, directions, &directions_from_apex}) {
      views.push_back({"all axes", "", [&set, features] { return centred_cosines(features(set), set.rows().cols()); }});
    }
  }
  // With more axes than this, sphering leaves all items about equally far apart.
  if (set.rows().cols() <= std::min(kMostAxes, set.rows().rows() / 4))
    views.push_back(distances("sphered distances", sphered_rows));
  return views;
}

Nearness VectorFacet::nearness(const Indices& others) const { return by_distance(coordinates(rows_.cols()), others); }

std::uint64_t VectorFacet::fingerprint(int item) const {
  std::uint64_t hash = 1;
  for (const double value : rows_.row(item)) hash = scramble(hash + std::bit_cast<std::uint64_t>(value));
  return hash;
}

void VectorFacet::offer(const Facet& other, const Job& job, Offer& offer) const {
  const auto* vectors = dynamic_cast<const VectorFacet*>(&other);
  if (vectors == nullptr || !job.can_teach()) return;
  const Index own_rank = mapped_rank(*vectors);
  const Index other_rank = vectors->mapped_rank(*this);
  const Index rank = std::min(own_rank, other_rank);
  const auto points = std::make_shared<const DenseSpace>(coordinates(rank), vectors->coordinates(rank));
  // Unlike a rotation, a linear map can use the axes that only one set has.
  const auto all_axes =
      own_rank == other_rank || rank < kFewestAxesForDirections
          ? points
          : std::make_shared<const DenseSpace>(coordinates(own_rank), vectors->coordinates(other_rank));
  offer.learned.push_back(std::make_shared<VectorMap>(points, VectorMap::Kind::kRotation));
  offer.learned.push_back(std::make_shared<VectorMap>(all_axes, VectorMap::Kind::kLinear));
  if (rank < kFewestAxesForDirections) return;
  offer.starts.push_back({centre_start_cost(job.rules), [points, job](const Progress& progress) {
                            return Opening{matching_of(centre_start(*points, job.effort, progress), job.rules)};
                          }});
}

}  // namespace cks
