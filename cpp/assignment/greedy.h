#pragma once

#include "assignment/constraints.h"

namespace cks {

/// Close to the best allowed match, for rows <= cols, and exact unless there are many rows. Pairs that are each other's
/// favourite are fixed first, because the exact search can take many seconds on a large set that fits badly.
Indices good_partners(const Matrix& scores, const Constraints& constraints);

}  // namespace cks
