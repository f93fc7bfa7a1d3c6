#pragma once

#include "facets/facet.h"
#include "learned/reason.h"
#include "support/progress.h"

namespace cks {

/// For each pair asked about, the matched pairs that are among the nearest to it in both sets and share no item with
/// it. A weight of 1 is for the nearest in both.
std::vector<Reasons> near_pairs(const Facet& a, const Facet& b, const Pairs& matched, const Pairs& asked,
                                const Progress& progress = {});

}  // namespace cks
