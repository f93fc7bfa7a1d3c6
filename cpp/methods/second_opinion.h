#pragma once

#include "facets/view.h"
#include "methods/problem.h"

namespace cks {

/// Completes the result of a method that does not refine, given its match and its dense weights. For `confidence` and
/// `reliable` the match is refined on the side, and its pairs are rated against that; the pairs are left as they are.
void complete_result(MatchResult& result, const Indices& partners, Matrix soft, const KernelPair& kernels,
                     const Problem& problem, const MatchOptions& options, const Progress& progress);

}  // namespace cks
