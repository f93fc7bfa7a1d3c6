// What the fit cannot know about its own chances.
#pragma once

#include "model/verdict.h"

namespace cks {

/// A few near relatives, such as twins, look like slips of the pen, and the fit absorbs them. So this lowers the chance
/// of a pair that conflicts in a comparison, unless many of the likely pairs do.
void doubt_conflicts(Table& chances, const Model& model);

/// Within one set no rule of one partner bears a pair out. So if hardly any likely pair is free of conflict, as in a
/// catalogue of models and sizes, those that conflict are taken for relatives.
void doubt_families(Table& chances, const Comparisons& comparisons);

/// An unreliable match has no sure pair.
inline constexpr float kMostUnreliableTrust = 0.8F;

/// The share of its confidence that a pair keeps under the verdict.
float trust_in(const Verdict& verdict);

}  // namespace cks
