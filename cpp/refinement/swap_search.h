#pragma once

#include "assignment/constraints.h"
#include "refinement/structure.h"
#include "support/random.h"

namespace cks {

/// Up to this many rows, annealing has too few items to average over and `swap_search` does better.
inline constexpr Index kSmallSet = 40;

/// Swaps partners while that improves the alignment, from `start` and from random matches, and returns the best found.
/// `bias`, if given, holds log-weights that count beside the alignment.
Indices swap_search(const Structure& structure, const Indices& start, const Constraints& constraints,
                    const Matrix* bias, Random& random);

}  // namespace cks
