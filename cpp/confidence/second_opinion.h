#pragma once

#include "match/match.h"
#include "refinement/structure.h"
#include "solvers/polytope.h"

namespace cks {

/// Sets `confidence` and `reliable` for a method that does not refine. Its match is refined on the side, and its pairs
/// are rated against that; the pairs themselves are left as they are.
void rate_match(MatchResult& result, KernelPair kernels, const Polytope& polytope, const Progress& progress);

}  // namespace cks
