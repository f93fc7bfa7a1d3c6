#pragma once

#include "evidence/evidence.h"
#include "geometry/records.h"

namespace cks {

/// A source for each pair of columns that agrees clearly more on the anchors than on mismatched records.
/// `swapped` says that `b` is the caller's first set, whose column is named first.
Sources matching_columns(const RecordSet& a, const RecordSet& b, std::span<const Pair> anchors, bool swapped);

}  // namespace cks
