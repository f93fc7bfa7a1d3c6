// One function for each `method`. Each fills in a result for the problem's rows, but for `hsic` and the common
// warnings.
#pragma once

#include "methods/problem.h"

namespace cks {

/// The convex stage, then refinement with learned view weights and hints.
MatchResult match_auto(const Problem& problem, const MatchOptions& options, const Progress& progress);

/// The paper's convex problem, solved to a certified tolerance and rounded.
MatchResult match_cks(const Problem& problem, const MatchOptions& options, const Progress& progress);

// The methods that the paper compares with. They take no constraints and no hints.
MatchResult match_ks(const Problem& problem, const MatchOptions& options, const Progress& progress);
MatchResult match_ks_p(const Problem& problem, const MatchOptions& options, const Progress& progress);
MatchResult match_lsom(const Problem& problem, const MatchOptions& options, const Progress& progress);
MatchResult match_manifold(const Problem& problem, const MatchOptions& options, const Progress& progress);
MatchResult match_cca(const Problem& problem, const MatchOptions& options, const Progress& progress);
/// For two sets of documents.
MatchResult match_length(const Problem& problem, const MatchOptions& options, const Progress& progress);

}  // namespace cks
