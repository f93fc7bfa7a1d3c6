#include "refinement/uncross.h"

#include <algorithm>

#include "linalg/parallel.h"
#include "linalg/product.h"

namespace cks {
namespace {

constexpr int kUncrossingPasses = 2;
/// Above the rounding of the scores.
constexpr float kLeastUncrossingGain = 1e-4F;

/// For each anchor, the anchor that it would best exchange with, or kNone.
Indices best_exchanges(const Anchored& anchored) {
  const std::vector<Pair>& anchors = anchored.anchors;
  const auto gain = [&](Index s, Index t) {
    return anchored.exchanged_score(s, t) - anchored.scores(anchors[s].row, anchors[s].col);
  };
  Indices best(anchors.size(), kNone);
  for_each_row(std::ssize(anchors), std::ssize(anchors), [&](Index s) {
    float most = kLeastUncrossingGain;
    for (int t = 0; t < std::ssize(anchors); ++t) {
      // An exchange that pays does so for at least one of the two.
      if (gain(s, t) <= 0 || gain(s, t) + gain(t, s) <= most) continue;
      most = gain(s, t) + gain(t, s);
      best[s] = t;
    }
  });
  return best;
}

}  // namespace

void uncross_anchors(Anchored& anchored, Indices& partners, const Constraints& constraints) {
  std::vector<Pair>& anchors = anchored.anchors;
  const auto is_current = [&](const Pair& pair) { return partners[pair.row] == pair.col; };
  for (int pass = 0; pass < kUncrossingPasses; ++pass) {
    const Indices best = best_exchanges(anchored);
    std::vector<bool> moved(anchors.size(), false);
    std::vector<Pair> exchanges;
    for (int s = 0; s < std::ssize(anchors); ++s) {
      const int t = best[s];
      if (t == kNone || moved[s] || moved[t] || !is_current(anchors[s]) || !is_current(anchors[t])) continue;
      if (!constraints.allows({anchors[s].row, anchors[t].col}) ||
          !constraints.allows({anchors[t].row, anchors[s].col}))
        continue;
      moved[s] = moved[t] = true;
      exchanges.push_back({s, t});
    }
    if (exchanges.empty()) return;

    Matrix a_changes(anchored.a.rows(), std::ssize(exchanges));
    Matrix b_changes(std::ssize(exchanges), anchored.b_transposed.cols());
    for (Index k = 0; k < std::ssize(exchanges); ++k) {
      const auto [s, t] = exchanges[k];
      a_changes.col(k) = anchored.a.col(s) - anchored.a.col(t);
      b_changes.row(k) = anchored.b_transposed.row(t) - anchored.b_transposed.row(s);
      anchored.b_transposed.row(s).swap(anchored.b_transposed.row(t));
      std::swap(partners[anchors[s].row], partners[anchors[t].row]);
      std::swap(anchors[s].col, anchors[t].col);
    }
    add_product(anchored.scores, a_changes, b_changes);
  }
}

}  // namespace cks
