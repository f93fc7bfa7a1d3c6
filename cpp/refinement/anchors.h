// An item with no partner distorts its neighbours' whitened rows. Whitening on the surest pairs alone removes that.
#pragma once

#include "assignment/constraints.h"
#include "refinement/structure.h"
#include "support/progress.h"

namespace cks {

/// Every item of both sets, described by its regression on the same matched pairs.
struct Anchored {
  std::vector<Pair> anchors;
  /// A column for each anchor.
  Matrix a;
  Matrix b;
  /// The cosines between the rows of `a` and of `b`.
  Matrix scores;
};

/// Anchors on the pairs of the given rows.
Anchored anchor(const KernelPair& kernels, const Indices& partners, const Indices& rows);

/// Anchors on every pair. With equal sizes that needs no new whitening.
Anchored anchor_all(const KernelPair& kernels, Structure structure, const Indices& partners);

/// The rows whose pairs lead their runners-up, but at least `least_share` and at most `most_share` of all, and every
/// known pair.
Indices surest_rows(const Matrix& scores, const Indices& partners, const Constraints& constraints, double least_share,
                    double most_share);

/// Alternately anchors on a growing share of the surest pairs and reassigns every item.
Anchored reanchor(const KernelPair& kernels, Matrix scores, Indices& partners, const Constraints& constraints,
                  const Progress& progress);

}  // namespace cks
