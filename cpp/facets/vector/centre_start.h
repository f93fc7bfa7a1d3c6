#pragma once

#include "facets/shared_space.h"
#include "model/search.h"

namespace cks {

/// Matches cluster centres, and improves the rotation that they imply on samples that need not hold the same items.
Pairs centre_start(const DenseSpace& points, Effort effort, const Progress& progress);

double centre_start_cost(const Rules& rules);

}  // namespace cks
