// An item with no partner distorts its neighbours' whitened rows. Whitening on the surest pairs alone removes that.
#pragma once

#include "assignment/constraints.h"
#include "refinement/structure.h"
#include "support/progress.h"

namespace cks {

/// Every item of both sets, described by its regression on the same matched pairs.
struct Anchored {
  std::vector<Pair> anchors;
  /// A column for each anchor, and for the second set a row for each.
  Matrix a;
  Matrix b_transposed;
  /// The cosines between the items.
  Matrix scores;

  /// The score of anchor s with anchor t's partner if the two exchange. Each then also meets the other's column.
  [[nodiscard]] float exchanged_score(Index s, Index t) const {
    return scores(anchors[s].row, anchors[t].col) + a(anchors[s].row, t) * b_transposed(s, anchors[t].col);
  }
};

/// Anchors on the pairs of the given rows.
Anchored anchor(const KernelPair& kernels, const Indices& partners, const Indices& rows);

/// Anchors on every pair without whitening again, which is exact for equal sizes. It uses the structure up.
Anchored anchor_all(Structure& structure, const Indices& partners);

/// The rows whose leads are positive, but at least `least_share` and at most `most_share` of all, and every known pair.
Indices surest_rows(std::vector<float> leads, const Constraints& constraints, double least_share, double most_share);

/// Alternately anchors on a growing share of the surest pairs and reassigns every item.
Anchored reanchor(const KernelPair& kernels, Matrix scores, Indices& partners, const Constraints& constraints,
                  const Progress& progress);

}  // namespace cks
