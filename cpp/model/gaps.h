#pragma once

#include "matching/table.h"

namespace cks {

/// Once most items are taken, the fit cannot tell whether those left are weak partners or strangers. But partners grow
/// rarer as they grow less alike. So likely pairs lose odds if there are far fewer between them and the typical pair.
void lower_beyond_gaps(Table& odds, const Table& chances);

}  // namespace cks
