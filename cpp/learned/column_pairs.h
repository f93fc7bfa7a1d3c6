#pragma once

#include "geometry/records.h"
#include "learned/reason.h"

namespace cks {

/// For each pair asked about, the columns that agree across the match and also agree here. A weight of 0 is the
/// agreement of mismatched records, and 1 is that of the best pairs.
std::vector<Reasons> supporting_columns(const RecordSet& a, const RecordSet& b, const Matched& matched,
                                        const Pairs& asked);

}  // namespace cks
