// First guesses at a plan. Refinement from the flat plan mostly fails; from these it mostly succeeds.
#pragma once

#include "matching/polytope.h"
#include "support/progress.h"

namespace cks {

struct StartSize {
  /// Eigenpairs kept of each kernel.
  Index rank;
  int steps;
  bool rough_bases = false;
};

StartSize full_start(Index items);
/// Enough for sets that are clear-cut, at a fraction of the cost.
StartSize brief_start(Index items);

/// A few steps towards the convex optimum.
Matrix convex_start(const Matrix& k, const Matrix& l, const Polytope& polytope, StartSize size,
                    const Progress& progress);

}  // namespace cks
