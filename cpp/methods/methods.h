// One function for each `method`. Each fills in a result for the problem's rows, but for `hsic` and the common warnings.
#pragma once

#include "match/problem.h"

namespace cks {

/// The convex stage, then refinement with learned view weights and hints.
MatchResult match_auto(const Problem& problem, const MatchOptions& options, const Progress& progress);

/// The paper's convex problem, solved to a certified tolerance and rounded.
MatchResult match_cks(const Problem& problem, const MatchOptions& options, const Progress& progress);

}  // namespace cks
