// From the sets that web/worker prepares to the core's own.
#pragma once

#include "bindings/arrays.h"
#include "geometry/geometry.h"
#include "linalg/lists.h"

namespace cks::js {

Lists read_lists(const val& lists);

/// Reads a row at a time, so that a large matrix is never held in double precision.
ScaledMatrix read_scaled_matrix(const val& matrix);

std::unique_ptr<Geometry> read_set(const val& set);

}  // namespace cks::js
