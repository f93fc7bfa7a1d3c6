#pragma once

#include "refinement/anchors.h"

namespace cks {

/// For each row, the log-odds that its pair is right, given that the match as a whole is real.
/// It is a logistic model of how much worse the pair's alternatives fit; docs/confidence.md has its calibration.
/// Only the scores of `anchored` are kept, to save memory.
std::vector<float> pair_log_odds(Anchored& anchored, const Indices& partners, const Constraints& constraints);

}  // namespace cks
