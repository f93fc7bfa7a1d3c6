#pragma once

#include "facets/text/wording.h"

namespace cks {

/// Finds the pairs of rows that share the rarest keys, or the rarest pairs of common keys, in time linear in the rows.
/// The scores are about cosines. The spaces come most telling first, and the later are used only while there is room.
Table likely_pairs(const std::vector<const CellSpace*>& spaces, const std::array<TextColumns, 2>& columns);

}  // namespace cks
