// From the sets that web/worker prepares to the core's own.
#pragma once

#include "bindings/arrays.h"
#include "facets/set/item_set.h"
#include "linalg/lists.h"
#include "model/reasons.h"

namespace cks::js {

Lists read_lists(const val& lists);

/// Reads a row at a time, so that a large matrix is never held in double precision.
ScaledMatrix read_scaled_matrix(const val& matrix);

ItemSet read_set(const val& set);

Pairing read_pairing(const val& name);

val write_label(const Label& label);

/// As { name, weight }, or only the comparisons of columns as { a, b, weight }.
val write_evidence(const std::vector<Weighed>& evidence, bool as_columns = false);

}  // namespace cks::js
