#pragma once

#include "assignment/constraints.h"
#include "facets/kernel/whitened_pair.h"
#include "support/random.h"

namespace cks {

/// Swaps partners while that improves the alignment, from `start` and from random matches, and returns the best found.
/// `bias`, if given, holds log-weights that count beside the alignment.
Indices swap_search(const DensePair& dense, const Indices& start, const Constraints& constraints, const Matrix* bias,
                    Random& random);

}  // namespace cks
