// Some columns belong to the entry and not to the thing: a timestamp, an order number, the clerk who typed it.
#pragma once

#include "facets/set/item_set.h"
#include "facets/text/wording.h"

namespace cks {

/// The likely pairs, and the other candidates that are equal in two columns that name things.
Pairs named_alike(const ItemSet& set, const Table& chances);

/// The columns other than the dates, amounts, codes and categories in which the pairs differ just as strangers do.
/// It is empty if there are no such, or if the pairs still do not look like duplicates. `copies` are equal in all.
TextColumns without_incidentals(const ItemSet& set, const Pairs& pairs, Index copies);

}  // namespace cks
