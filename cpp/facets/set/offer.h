#pragma once

#include "facets/set/item_set.h"

namespace cks {

/// All that the facets of two sets have to go on. It refers to the sets and to the job's rules.
Offer offer_for(const ItemSet& a, const ItemSet& b, const Job& job);

}  // namespace cks
