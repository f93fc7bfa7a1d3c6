#pragma once

#include "refinement/anchors.h"

namespace cks {

/// Two near twins that have each other's partners vouch for each other, so no reassignment parts them. This exchanges
/// the partners of any two anchors that gain by it, and updates the scores.
void uncross_anchors(Anchored& anchored, Indices& partners, const Constraints& constraints);

}  // namespace cks
