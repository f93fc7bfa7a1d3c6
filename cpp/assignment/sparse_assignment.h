// The Hungarian method on a shortlist.
#pragma once

#include "linalg/lists.h"

namespace cks {

/// The one-to-one match with the highest total, in which a row may also stay single and score `floor`. `scores` has
/// one for each of the candidates. It is exact unless a row's search has to pass more than `reach` columns.
Indices best_listed_partners(const Lists& candidates, std::span<const float> scores, Index cols, float floor,
                             int reach);

/// Gives every single row a column that is not among its `forbidden` ones, moving other rows only if it must and never
/// the `fixed` pairs. Throws 'infeasible' if there is no way.
void complete_match(Indices& partners, Index cols, const Lists& forbidden, const Pairs& fixed);

}  // namespace cks
