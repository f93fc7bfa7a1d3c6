#pragma once

#include "facets/set/item_set.h"

namespace cks {

/// For each item, the first that is exactly like it but for a column that counts up, or kNone if it is empty. The items
/// in `apart` are like no other.
Indices first_copies(const ItemSet& set, const Indices& apart);

/// Whether two items hold one amount with opposite signs, as a payment and its refund do. They are spelt alike.
bool are_opposites(const ItemSet& set, Pair pair);

}  // namespace cks
