#pragma once

#include "evidence/evidence.h"
#include "geometry/records.h"

namespace cks {

/// A source for each pair of columns that agrees clearly more on a firm plan's pairs than on mismatched records.
/// `swapped` says that `b` is the caller's first set, whose column is named first. `columns` gets each source's two.
Sources matching_columns(const RecordSet& a, const RecordSet& b, const Plan& plan, bool swapped,
                         Pairs* columns = nullptr);

}  // namespace cks
