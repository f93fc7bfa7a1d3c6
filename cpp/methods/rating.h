#pragma once

#include "methods/problem.h"
#include "model/search.h"

namespace cks {

/// Below this many items, chance alignments are as good as real ones.
inline constexpr Index kTinySet = 20;

/// Fills in the confidences of the result's pairs, and the verdict, from a finished search. `symmetries` says whether
/// structure alone chose the match, so that others may be as good.
void rate(MatchResult& result, const Attempt& attempt, const ItemSet& a, const ItemSet& b, const Rules& rules,
          bool symmetries);

}  // namespace cks
