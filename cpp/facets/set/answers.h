#pragma once

#include "facets/set/item_set.h"
#include "facets/text/wording.h"
#include "model/comparison.h"

namespace cks {

/// A row that is read as a bag of words forgets which column held which. That is all there is to know where columns
/// share their values, as a survey's do. This compares such columns cell by cell, by their headings or their order.
Comparisons same_answers(const ItemSet& a, const ItemSet& b, const Wording& wording,
                         const std::array<TextColumns, 2>& rows);

}  // namespace cks
