// What the model of confidence sees. Scores have no scale of their own, so each is measured against the decoys or
// against the surest pairs of the same match.
#pragma once

#include "plan/decoys.h"
#include "refinement/rival.h"

namespace cks {

inline constexpr Index kFeatureCount = 28;
/// The one that is log(1 + the rivals that are about as good as the pair).
inline constexpr Index kCloseRivalsFeature = 11;

/// A row for each of the contest's pairs. `self_taught` is the share of the evidence that was learned from the match.
Matrix describe_pairs(const Contest& contest, const Table& scores, const Standing& standing, float self_taught);

}  // namespace cks
