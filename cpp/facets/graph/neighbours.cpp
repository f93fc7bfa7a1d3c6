#include "facets/graph/neighbours.h"

#include <cmath>

#include "linalg/arrange.h"

namespace cks {
namespace {

constexpr double kNeighbourWork = 3e7;
/// A node is carried over to at most this many of its candidates.
constexpr int kCarriedWidth = 8;
/// The weight of a pair that does not teach.
constexpr float kUnsureWeight = 0.5F;
/// Beyond this squared distance, signatures count by its logarithm.
constexpr float kSignatureTail = 4;

Sparse oriented_edges(const GraphFacet& graph, bool both_ways) {
  Sparse out = graph.evened();
  if (!both_ways) return out;
  const Sparse in = transposed(out);
  Lists ends;
  std::vector<float> weights;
  for (Index i = 0; i < out.rows(); ++i) {
    for (const Sparse* edges : std::array<const Sparse*, 2>{&out, &in}) {
      for_each_entry(*edges, i, [&](int j, float weight) {
        ends.values.push_back(edges == &out ? j : j + static_cast<int>(out.cols()));
        weights.push_back(weight);
      });
    }
    ends.close();
  }
  return sparse_of(ends, weights, 2 * out.cols());
}

/// Each row's heaviest weights, once for each direction.
Sparse carrier(const Table& plan, int directions) {
  Lists targets;
  std::vector<float> weights;
  const Index cols = plan.pairs.cols();
  for (int direction = 0; direction < directions; ++direction) {
    for (Index i = 0; i < plan.pairs.rows(); ++i) {
      for (const int k : plan.pairs.complete() ? all_indices(cols) : largest_entries(plan.row(i), kCarriedWidth)) {
        if (plan.row(i)[k] <= 0) continue;
        targets.values.push_back(plan.pairs[i][k] + direction * static_cast<int>(cols));
        weights.push_back(plan.row(i)[k]);
      }
      targets.close();
    }
  }
  return sparse_of(targets, weights, directions * cols);
}

}  // namespace

Neighbours::Neighbours(const GraphFacet& a, const GraphFacet& b) : directed_(a.directed() || b.directed()) {
  a_ = oriented_edges(a, directed_);
  space_.b = oriented_edges(b, directed_);
  space_.a.resize(a.size(), space_.b.cols());
}

void Neighbours::carry(const Table& weights) { space_.a = sparse_product(a_, carrier(weights, directed_ ? 2 : 1)); }

void Neighbours::learn(const Matching& matching) {
  Pairs pairs = pairs_of(matching.partners);
  std::vector<float> weights(pairs.size(), kUnsureWeight);
  append(pairs, matching.teachers());
  weights.resize(pairs.size(), 1);
  carry(table_of(pairs, weights, a_.rows(), space_.b.rows()));
}

Pairs Neighbours::propose(const Wanted& wanted) { return space_.propose(wanted, kNeighbourWork); }

Pairs Signatures::propose(const Wanted& wanted) { return space_.propose(wanted, Closeness::kDistance); }

Scores Signatures::score(const Shortlist& pairs) {
  return {tabulate(pairs, [&](int i, int j) {
    return -kSignatureTail * std::log1p((space_.a.row(i) - space_.b.row(j)).squaredNorm() / kSignatureTail);
  })};
}

}  // namespace cks
