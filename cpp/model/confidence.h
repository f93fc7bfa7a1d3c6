// What the fit cannot know about its own chances.
#pragma once

#include "model/verdict.h"

namespace cks {

/// Those that are more likely right than wrong.
Pairs likely_pairs_of(const Table& chances);

/// A few near relatives, such as twins, look like slips of the pen, and the fit absorbs them. So this lowers the chance
/// of a pair that conflicts in a comparison, unless many of the likely pairs do.
void doubt_conflicts(Table& chances, const Model& model, bool one_set = false);

/// An unreliable match has no sure pair.
inline constexpr float kMostUnreliableTrust = 0.8F;

/// The share of its confidence that a pair keeps under the verdict.
float trust_in(const Verdict& verdict);

}  // namespace cks
