// A ring fits its copy at every turn. No pair's neighbours show that, since each rival is a whole other match.
#pragma once

#include "facets/facet.h"
#include "matching/rules.h"

namespace cks {

/// For each pair, the share of the equally good whole matches that hold it. It looks only between near copies and in
/// regular sets, where alone another match can be told to be as good.
std::vector<float> shares_among_symmetries(const Facet& a, const Facet& b, const Pairs& pairs, const Rules& rules);

}  // namespace cks
