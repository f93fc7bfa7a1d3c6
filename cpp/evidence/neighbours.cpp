#include "evidence/neighbours.h"

#include <cmath>

#include "linalg/arrange.h"
#include "plan/decoys.h"

namespace cks {
namespace {

constexpr double kNeighbourWork = 3e7;
/// A node is carried over to at most this many of its candidates.
constexpr int kCarriedWidth = 8;
/// The weight of a pair that is not an anchor.
constexpr float kUnsureWeight = 0.5F;
/// Beyond this squared distance, signatures count by its logarithm.
constexpr float kSignatureTail = 4;

Sparse oriented_edges(const GraphSet& graph, bool both_ways) {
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

/// The plan's weights, once for each direction.
Sparse carrier(const Plan& plan, Index cols, int directions) {
  Lists targets;
  std::vector<float> weights;
  Indices anchored(plan.partners.size(), kNone);
  for (const auto& [row, col] : plan.anchors()) anchored[row] = col;
  const int width = plan.soft() && plan.weights.pairs.complete() ? cols : kCarriedWidth;
  for (int direction = 0; direction < directions; ++direction) {
    const auto add = [&](int j, float weight) {
      targets.values.push_back(j + direction * static_cast<int>(cols));
      weights.push_back(weight);
    };
    for (Index i = 0; i < std::ssize(anchored); ++i) {
      if (plan.soft()) {
        for (const int k : largest_entries(plan.weights.row(i), width)) {
          if (plan.weights.row(i)[k] > 0) add(plan.weights.pairs[i][k], plan.weights.row(i)[k]);
        }
      } else if (plan.partners[i] != kNone) {
        add(plan.partners[i], anchored[i] != kNone ? 1 : kUnsureWeight);
      }
      targets.close();
    }
  }
  return sparse_of(targets, weights, directions * cols);
}

/// Calls visit(a's edge's weight, b's edge's ends, its weight) for each edge that the match keeps.
template <typename Visit>
void for_each_kept_edge(const Sparse& a, const Sparse& b, const Indices& partners, const Visit& visit) {
  std::vector<float> in_b(b.cols(), 0);
  for (const Pair pair : pairs_of(partners)) {
    for_each_entry(b, pair.col, [&](int j, float weight) { in_b[j] = weight; });
    for_each_entry(a, pair.row, [&](int i, float weight) {
      const int partner = partners[i % a.rows()];
      const int j = partner + static_cast<int>(i / a.rows() * b.rows());
      if (partner != kNone && in_b[j] > 0) visit(weight, Pair{pair.col, j}, in_b[j]);
    });
    for (const int j : columns_of(b, pair.col)) in_b[j] = 0;
  }
}

}  // namespace

Neighbours::Neighbours(const GraphSet& a, const GraphSet& b) : directed_(a.directed() || b.directed()) {
  a_ = oriented_edges(a, directed_);
  space_.b = oriented_edges(b, directed_);
  space_.a.resize(a.size(), space_.b.cols());
}

void Neighbours::learn(const Plan& plan) {
  space_.a = sparse_product(a_, carrier(plan, space_.b.rows(), directed_ ? 2 : 1));
}

Pairs Neighbours::propose(const Wanted& wanted) { return space_.propose(wanted, kNeighbourWork); }

double Neighbours::agreement(const Indices& partners) const {
  double kept = 0;
  for_each_kept_edge(a_, space_.b, partners, [&](float weight, Pair /*ends*/, float other) { kept += weight * other; });
  return kept / (a_.coeffs().matrix().norm() * space_.b.coeffs().matrix().norm() + 1e-20);
}

double Neighbours::surprise(const Indices& partners) const {
  const Sparse& b = space_.b;
  const Indices arriving = column_counts(b);
  double total = 0;
  for_each_kept_edge(a_, b, partners, [&](float /*weight*/, Pair ends, float /*other*/) {
    // The chance of an edge between nodes of these degrees.
    const double expected =
        static_cast<double>(columns_of(b, ends.row).size()) * arriving[ends.col] / static_cast<double>(b.nonZeros());
    total += std::log1p(1 / expected);
  });
  // Each edge was met from both its ends.
  return total / 2;
}

Pairs Signatures::propose(const Wanted& /*wanted*/) {
  if (!proposals_)
    proposals_ = space_.propose({all_indices(space_.a.rows()), all_indices(space_.b.rows())}, Closeness::kDistance);
  return *proposals_;
}

Table Signatures::score(const Shortlist& pairs) {
  return tabulate(pairs, [&](int i, int j) {
    return -kSignatureTail * std::log1p((space_.a.row(i) - space_.b.row(j)).squaredNorm() / kSignatureTail);
  });
}

}  // namespace cks
