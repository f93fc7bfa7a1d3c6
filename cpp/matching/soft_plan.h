#pragma once

#include "assignment/constraints.h"

namespace cks {

/// The plan with the given log-weights, for m <= n: rows sum to 1, and columns to at most 1.
/// A trace of a much softer plan is mixed in, so that runners-up stay ranked beside a near-certain favourite.
Matrix soft_plan(Matrix logits, const Constraints& constraints);

}  // namespace cks
