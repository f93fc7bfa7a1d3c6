#pragma once

#include "methods/problem.h"

namespace cks {

/// All that the default method has to go on: what the sets offer, and the caller's hints and terms.
Offer offer_for(const ItemSet& a, const ItemSet& b, const Problem& problem, const Rules& rules,
                const MatchOptions& options);

}  // namespace cks
