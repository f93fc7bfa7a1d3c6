// Within one set no rule of one partner bears a pair out, so relatives are told from duplicates by how they differ.
#pragma once

#include "facets/set/item_set.h"

namespace cks {

/// If most likely pairs conflict in one column, as in a catalogue of models and sizes, they may be
/// relatives. Rows that differ only in incidental columns are likely, but never sure. `copies` were set aside.
void weigh_families(Table& chances, const ItemSet& set, const Comparisons& comparisons, Index copies);

}  // namespace cks
