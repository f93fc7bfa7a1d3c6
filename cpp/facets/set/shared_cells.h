#pragma once

#include "facets/set/item_set.h"
#include "facets/text/wording.h"

namespace cks {

/// Numbers and dates are among them.
TextColumns text_columns(const ItemSet& set);

struct SharedCells {
  Comparisons comparisons;
  /// Whether the sets are written in the same words.
  bool same_language = false;
};

/// What the texts, numbers and dates of two sets visibly share: as whole rows, and column by column.
SharedCells shared_cells(const ItemSet& a, const ItemSet& b, const Job& job);

}  // namespace cks
