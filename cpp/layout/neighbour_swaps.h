#pragma once

#include <cstdint>

#include "linalg/matrix.h"
#include "support/progress.h"

namespace cks {

/// Simulated annealing on the distances between items in neighbouring places, which is what the eye compares.
/// It starts cool enough to keep the overall arrangement. `gaps` are squared distances between places.
Indices swap_neighbours(const Matrix& distances, const Matrix& gaps, const Indices& placed, std::uint32_t seed,
                        const Progress& progress);

}  // namespace cks
