#pragma once

#include "facets/text/wording.h"

namespace cks {

/// Any two runs of 1, 2, 3 match perfectly. This drops from both lists the columns that merely count up: those whose
/// numbers are met by the next number nearly as often as by the same one.
void drop_counters(std::array<TextColumns, 2>& columns);

bool is_counter(const TextFacet& column);

}  // namespace cks
