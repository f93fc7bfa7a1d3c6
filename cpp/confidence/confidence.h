#pragma once

#include "refinement/search.h"

namespace cks {

struct Assessment {
  /// For each pair, the chance that it is right. Known pairs get 1.
  std::vector<float> confidence;
  bool reliable = false;
};

Assessment assess(const Pairs& pairs, const Table& scores, const Standing& standing, const Rules& rules);

}  // namespace cks
