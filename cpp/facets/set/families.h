// Within one set no rule of one partner bears a pair out, so relatives are told from duplicates by how they differ.
#pragma once

#include "facets/set/item_set.h"

namespace cks {

/// If nearly all likely pairs conflict, and mostly in one column, as in a catalogue of models and sizes, they are taken
/// for relatives. Rows that differ only in incidental columns are likely, but never sure. `copies` were set aside.
void weigh_families(Table& chances, const ItemSet& set, const Comparisons& comparisons, Index copies);

}  // namespace cks
