#include "facets/graph/graph_facet.h"

#include <algorithm>
#include <cmath>
#include <queue>

#include "assignment/hungarian.h"
#include "facets/graph/degree_start.h"
#include "facets/graph/neighbours.h"
#include "linalg/arrange.h"
#include "linalg/order.h"
#include "linalg/passes.h"

namespace cks {
namespace {

/// Of the mean degree. It keeps the one edge of a leaf from counting for too much.
constexpr float kDegreeSlack = 0.2F;
/// Weights count up to this many times the one that is this far up their order.
constexpr float kHeaviestWeight = 2;
constexpr double kHeavyShare = 0.99;
/// Beside a node's own degree.
constexpr float kNeighbourTraitWeight = 0.5F;

Vector degrees_of(const Sparse& edges) { return edges * Vector::Ones(edges.cols()); }

/// Appends the log degree, and the greatest, the mean and the least of those of the neighbours.
void describe(const Sparse& edges, const Vector& all_degrees, Matrix& traits, Index first) {
  const Vector degrees = degrees_of(edges);
  const Vector logs = all_degrees.array().log1p();
  for (Index i = 0; i < edges.rows(); ++i) {
    Eigen::Array3f around(0, 0, columns_of(edges, i).empty() ? 0 : std::numeric_limits<float>::max());
    for_each_entry(edges, i, [&](int j, float weight) {
      around = {std::max(around[0], logs[j]), around[1] + weight * logs[j] / degrees[i], std::min(around[2], logs[j])};
    });
    traits.col(i).segment<4>(first) << std::log1p(degrees[i]), around.matrix();
  }
}

}  // namespace

GraphFacet::GraphFacet(Index nodes, const Pairs& edges, const std::vector<double>& weights, bool directed)
    : edges_(nodes, nodes), directed_(directed) {
  const double largest = weights.empty() ? 1 : std::ranges::max(weights);
  std::vector<Eigen::Triplet<float>> entries;
  for (std::size_t k = 0; k < edges.size(); ++k) {
    const auto [from, to] = edges[k];
    const auto weight = static_cast<float>(weights[k] / largest);
    if (!(weight > 0)) continue;
    entries.emplace_back(from, to, weight);
    if (!directed && from != to) entries.emplace_back(to, from, weight);
  }
  edges_.setFromTriplets(entries.begin(), entries.end());
  if (entries.empty()) return;
  const std::vector<float> sums(edges_.coeffs().begin(), edges_.coeffs().end());
  edges_.coeffs() = (edges_.coeffs().min(kHeaviestWeight * quantile(sums, kHeavyShare)) / quantile(sums, 0.5)).sqrt();
}

Sparse GraphFacet::evened() const {
  const auto damping = [](const Vector& degrees) -> Vector {
    return (degrees.array() + kDegreeSlack * degrees.mean() + 1e-20F).rsqrt();
  };
  return damping(degrees_of(edges_)).asDiagonal() * edges_ * damping(degrees_of(transposed(edges_))).asDiagonal();
}

Matrix GraphFacet::signatures() const {
  const Sparse reversed = transposed(edges_);
  const Vector degrees = degrees_of(edges_) + degrees_of(reversed);
  Matrix traits(8, size());
  describe(edges_, degrees, traits, 0);
  describe(reversed, degrees, traits, 4);
  centre_rows(traits);
  const float rounding = 1e-4F * std::sqrt(static_cast<float>(size()));
  for (Index k = 0; k < traits.rows(); ++k) {
    const float length = traits.row(k).norm();
    traits.row(k) *= length > rounding
                         ? (k % 4 == 0 ? 1 : kNeighbourTraitWeight) * std::sqrt(static_cast<float>(size())) / length
                         : 0;
  }
  return transposed(traits);
}

std::unique_ptr<Facet> GraphFacet::subset(const Indices& items) const {
  const Indices place = invert(items, size());
  Pairs edges;
  std::vector<double> weights;
  for (int k = 0; k < std::ssize(items); ++k) {
    for_each_entry(edges_, items[k], [&](int j, float root) {
      if (place[j] == kNone || (!directed_ && place[j] < k)) return;
      edges.push_back({k, place[j]});
      weights.push_back(root * root);
    });
  }
  return std::make_unique<GraphFacet>(std::ssize(items), edges, weights, directed_);
}

ScaledMatrix GraphFacet::kernel() const {
  Matrix adjacency = edges_;
  symmetrise(adjacency);
  return {std::move(adjacency)};
}

Matrix GraphFacet::distances() const {
  constexpr float kUnreached = std::numeric_limits<float>::max();
  const Sparse reversed = transposed(edges_);
  Matrix out = Matrix::Constant(size(), size(), kUnreached);
  float longest = 1;
  for (int source = 0; source < size(); ++source) {
    std::priority_queue<std::pair<float, int>> queue;
    for (queue.emplace(0, source); !queue.empty();) {
      const auto [shortfall, node] = queue.top();
      queue.pop();
      if (-shortfall > out(source, node)) continue;
      longest = std::max(longest, out(source, node) = -shortfall);
      const auto follow = [&](const Sparse& edges, float length) {
        for_each_entry(edges, node, [&](int next, float weight) {
          if (const float distance = length / weight - shortfall; distance < out(source, next))
            queue.emplace(-(out(source, next) = distance), next);
        });
      };
      follow(edges_, 1);
      if (directed_) follow(reversed, 2);
    }
  }
  out = out.cwiseMin(2 * longest);
  symmetrise(out);
  return out;
}

Views GraphFacet::views(const Facet& /*other*/) const {
  return {{"edges", "edges", [this] { return kernel().values; }}};
}

std::vector<float> GraphFacet::prominence() const {
  const Vector degrees = degrees_of(edges_) + degrees_of(transposed(edges_));
  return {degrees.begin(), degrees.end()};
}

/// Two nodes are near if they are at most two steps apart, in either direction.
Nearness GraphFacet::nearness(const Indices& others) const {
  const Sparse leaving = evened();
  const Sparse arriving = transposed(leaving);
  Lists nodes;
  std::vector<float> weights;
  const auto add = [&](int node, float weight) {
    nodes.values.push_back(node);
    weights.push_back(weight);
  };
  for (int node = 0; node < size(); ++node) {
    add(node, 2);
    for_each_entry(leaving, node, add);
    for_each_entry(arriving, node, add);
    nodes.close();
  }
  return by_shared_features(sparse_of(nodes, weights, size()), others);
}

void GraphFacet::offer(const Facet& other, const Job& job, Offer& offer) const {
  const auto* graph = dynamic_cast<const GraphFacet*>(&other);
  if (graph == nullptr) return;
  append(offer.learned,
         Comparisons{std::make_shared<Neighbours>(*this, *graph), std::make_shared<Signatures>(*this, *graph)});
  offer.starts.push_back({0, [this, graph, job](const Progress& progress) {
                            return Opening{degree_start(*this, *graph, job, progress)};
                          }});
}

}  // namespace cks
