#pragma once

#include "assignment/constraints.h"

namespace cks {

/// For each row, the chance that its pair is right: its own odds if the match is real, and a guess among the
/// `candidates` if not. Known pairs get 1.
std::vector<float> confidence_from_odds(const std::vector<float>& log_odds, double trust, Index candidates,
                                        const Constraints& constraints);

}  // namespace cks
