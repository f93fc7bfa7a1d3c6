#include "learned/near_pairs.h"

#include <algorithm>
#include <cmath>

#include "geometry/graph.h"
#include "geometry/images.h"
#include "geometry/records.h"
#include "facets/text/tf_idf.h"
#include "geometry/vectors.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"
#include "linalg/product.h"

namespace cks {
namespace {

/// "Near" is the nearest fifth of the matched items, within bounds.
constexpr Index kItemsPerNearOne = 5;
constexpr Index kFewestNear = 3;
constexpr Index kMostNear = 50;
constexpr std::size_t kMostNearPairs = 5;
/// How many similarities are held at a time.
constexpr Index kSimilaritiesAtOnce = 4'000'000;
constexpr float kUnrelated = std::numeric_limits<float>::lowest();

/// A row for each of the items, and a column for each matched item. Higher is nearer.
using Nearness = std::function<Matrix(const Indices& items)>;

Nearness by_shared_features(const Sparse& features, const Indices& matched) {
  return [features, among = select_rows(features, matched)](const Indices& items) {
    Matrix products = inner_products(select_rows(features, items), among);
    for (float& product : std::span(products.data(), products.size())) product = product > 0 ? product : kUnrelated;
    return products;
  };
}

Nearness by_distance(Matrix points, const Indices& matched) {
  centre_columns(points);
  Matrix among = select_rows(points, matched);
  return [points = std::move(points), among = std::move(among)](const Indices& items) {
    Matrix products = product(select_rows(points, items), among.transpose());
    const Vector squares = row_sums(among.cwiseAbs2());
    for (Index i = 0; i < products.rows(); ++i) {
      for (Index j = 0; j < products.cols(); ++j) products(i, j) -= squares[j] / 2;
    }
    return products;
  };
}

/// Each node with its neighbours in either direction. Two such rows meet if the nodes are at most two steps apart.
Sparse surroundings(const GraphSet& graph) {
  const Sparse leaving = graph.evened();
  const Sparse arriving = transposed(leaving);
  Lists nodes;
  std::vector<float> weights;
  const auto add = [&](int node, float weight) {
    nodes.values.push_back(node);
    weights.push_back(weight);
  };
  for (int node = 0; node < graph.size(); ++node) {
    add(node, 2);
    for_each_entry(leaving, node, add);
    for_each_entry(arriving, node, add);
    nodes.close();
  }
  return sparse_of(nodes, weights, graph.size());
}

bool is_mostly_numbers(const Geometry& set) {
  const auto* records = dynamic_cast<const RecordSet*>(&set);
  return records != nullptr && 2 * records->numeric_columns() > std::ssize(records->columns());
}

Nearness nearness_in(const Geometry& set, const Indices& matched) {
  if (const auto* graph = dynamic_cast<const GraphSet*>(&set)) return by_shared_features(surroundings(*graph), matched);
  if (const auto* images = dynamic_cast<const ImageSet*>(&set)) return by_distance(images->pixels(), matched);
  if (const auto* vectors = dynamic_cast<const VectorSet*>(&set))
    return by_distance(vectors->coordinates(vectors->rows().cols()), matched);
  if (is_mostly_numbers(set)) return by_distance(dynamic_cast<const RecordSet&>(set).number_ranks(), matched);
  if (const auto* documents = dynamic_cast<const DocumentSet*>(&set)) {
    const Sparse counts = documents->telling_terms();
    return by_shared_features(weigh_terms(counts, term_weights(counts, {.commonest = 1}), true), matched);
  }
  return [distances = set.distances(), matched](const Indices& items) {
    Matrix rows = submatrix(distances, items, matched);
    scale(rows, -1);
    return rows;
  };
}

Reasons near_in_both(std::span<float> in_a, std::span<float> in_b, const Pairs& matched, Pair subject) {
  for (std::size_t k = 0; k < matched.size(); ++k) {
    if (matched[k].row == subject.row || matched[k].col == subject.col) in_a[k] = in_b[k] = kUnrelated;
  }
  const Index size = std::ssize(matched);
  const Index count = std::min(size, std::clamp(size / kItemsPerNearOne, kFewestNear, kMostNear));
  const Indices near_a = largest_entries(in_a, count);
  const Indices near_b = largest_entries(in_b, count);
  const auto worth = [&](Index rank) { return 1 - std::log1p(rank) / std::log1p(count); };
  Reasons found;
  for (Index rank = 0; rank < count; ++rank) {
    const int k = near_a[rank];
    const Index other = std::ranges::find(near_b, k) - near_b.begin();
    if (other < count && in_a[k] > kUnrelated && in_b[k] > kUnrelated)
      found.push_back({matched[k], static_cast<float>(std::sqrt(worth(rank) * worth(other)))});
  }
  return heaviest(found, kMostNearPairs);
}

}  // namespace

std::vector<Reasons> near_pairs(const Geometry& a, const Geometry& b, const Pairs& matched, const Pairs& asked,
                                const Progress& progress) {
  std::vector<Reasons> out(asked.size());
  if (matched.empty()) return out;
  const auto [matched_rows, matched_cols] = unzip(matched);
  const Nearness within_a = nearness_in(a, matched_rows);
  const Nearness within_b = nearness_in(b, matched_cols);
  const Index batch = 1 + kSimilaritiesAtOnce / std::ssize(matched);
  for (Index first = 0; first < std::ssize(asked); first += batch) {
    progress.report(static_cast<double>(first) / static_cast<double>(asked.size()));
    const auto [rows, cols] = unzip(std::span(asked).subspan(first, std::min(batch, std::ssize(asked) - first)));
    Matrix in_a = within_a(rows);
    Matrix in_b = within_b(cols);
    for (Index k = 0; k < in_a.rows(); ++k)
      out[first + k] = near_in_both(row_span(in_a, k), row_span(in_b, k), matched, asked[first + k]);
  }
  return out;
}

}  // namespace cks
