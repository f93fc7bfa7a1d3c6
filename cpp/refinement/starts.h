// First guesses at a plan. Refinement from the flat plan mostly fails; from these it mostly succeeds.
#pragma once

#include "refinement/structure.h"
#include "solvers/polytope.h"
#include "support/progress.h"

namespace cks {

/// A few steps towards the convex optimum.
Matrix convex_start(const Matrix& k, const Matrix& l, const Polytope& polytope, int most_steps,
                    const Progress& progress);

/// Pairs items whose similarities are distributed alike. It needs near copies, but is not misled by their symmetries.
Matrix profile_start(const Matrix& k, const Matrix& l, const Polytope& polytope);

/// The plan with the given log-weights.
Matrix plan_from_logits(Matrix logits, const Polytope& polytope);

}  // namespace cks
